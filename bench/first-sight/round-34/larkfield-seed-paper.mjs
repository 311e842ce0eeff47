import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

/** Turbo visits, and a registration step where a guest gives only an e-mail address. */
export default {
  expected: "works",
  products: catalog({ "wildflower-cards": ["Wildflower Card Set", 18], "herb-gift-tags": ["Herb Gift Tags", 9] }),
  solution: ["article a", "#buy button", "#checkout-link", see("#order_email")],
  routes: storefront({
    name: "Larkfield Seed Paper",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/t/stationery", add: "/cart_line_items", checkout: "/checkout/registration" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    cart: (s) =>
      `<form method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button name="empty" value="1">Empty Cart</button> <button name="checkout" id="checkout-link">Checkout</button></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><p><input type="email" name="login" placeholder="Email"></p><p><input type="password" name="password" placeholder="Password"></p><button>Login</button></form><form method="post" action="/checkout/address" data-turbo="false"><h2>Checkout as a Guest</h2><p><label for="order_email">Email</label> <input id="order_email" type="email" name="order[email]" required></p><button>Continue</button></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => {
        if (data.empty) s.shop.setQuantity(0, 0);
        return redirect(data.empty ? "/cart" : s.paths.checkout);
      },
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout/address": () =>
        s.view(
          "Address",
          `<form method="post" action="${s.paths.checkout}">${s.fields()}<button>Place Order</button></form>`,
        ),
    }),
  }),
};
