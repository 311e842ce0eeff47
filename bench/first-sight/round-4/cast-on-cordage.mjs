// Turbo, with a checkout that first asks only for an e-mail address.
import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy [type=submit]", "main button:text-is('Checkout')", see("#order_email")],
  products: catalog({ cotton: ["Cotton Macramé Cord", 18], jute: ["Jute Twine", 9] }),
  routes: storefront({
    name: "Cast On Cordage",
    locale: "en-CA",
    currency: "CAD",
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    structured: true,
    paths: { add: "/orders/populate", checkout: "/checkout/registration" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="number" name="quantity" value="1" min="1" aria-label="Quantity"><input type="submit" value="Add To Cart">`,
      ),
    cart: (s) =>
      `${s.lines()}<form method="post" action="/cart"><input name="coupon" placeholder="Coupon code"><button name="update">Update</button> <button name="checkout">Checkout</button></form>`,
    checkout: (s) =>
      `<h1>Checkout as a guest</h1><form method="post" action="/checkout/email"><label>Email <input type="email" id="order_email" name="order[email]"></label><button>Continue</button></form>${s.lines()}`,
    routes: () => ({ "POST /cart": ({ data }) => redirect("checkout" in data ? "/checkout/registration" : "/cart") }),
  }),
};
