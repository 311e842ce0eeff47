// The checkout cannot read the cart's session, and sends every guest back.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".teaser a", "#buy button", "#edit-checkout", see("text=Your session has expired")],
  products: catalog({ grig: ["Willow Eel Grig", 110], hive: ["Willow Eel Hive", 85] }),
  routes: storefront({
    name: "Fenland Willow",
    locale: "en-GB",
    currency: "GBP",
    paths: { product: "/node/:id", checkout: "/checkout/214/order_information" },
    card: (p, s) =>
      `<article class="node teaser"><h2><a rel="bookmark" href="${s.link(p)}">${p.name}</a></h2>${picture(p)}<div class="field--name-price">${s.price(p.price)}</div></article>`,
    cart: (s) =>
      `<form method="post" action="/cart" id="views-form-commerce-cart-form">${s.lines()}<input type="submit" id="edit-checkout" name="op" value="Checkout"></form>`,
    routes: (s) => ({
      "POST /cart": () => redirect(s.paths.checkout),
      "GET /checkout/214/order_information": () => redirect("/cart?error=session"),
      "GET /cart": ({ data }) =>
        s.cartPage(
          data.error
            ? `<div class="messages--error" role="alert">Your session has expired. We could not start the checkout.</div>`
            : "",
        ),
    }),
  }),
};
