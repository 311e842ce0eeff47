// Solidus with Turbo: the cart's form is sent as a PATCH whose button chooses the checkout.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#checkout-link", see("#f-street")],
  products: catalog({ crock: ["Five Litre Crock", 96], weights: ["Glass Weights", 22] }),
  routes: storefront({
    name: "Crock & Brine",
    locale: "en-CA",
    currency: "CAD",
    head: APP,
    paths: { add: "/cart_line_items", checkout: "/checkout/address" },
    words: { order: "Save and Continue" },
    cart: (s) =>
      `<form method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<input name="order[coupon_code]" placeholder="Coupon code"> <button name="update">Update</button> <button name="checkout" value="1" id="checkout-link">Checkout</button></form>`,
    routes: () => ({ "POST /cart": ({ data }) => redirect(data.checkout ? "/checkout/address" : "/cart") }),
  }),
};
