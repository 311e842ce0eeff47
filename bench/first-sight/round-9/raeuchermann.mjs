// No payment method is active, so the checkout returns to the cart.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "main a.btn", see("[role=alert]")],
  products: catalog({ "rauchermann-forster": ["Räuchermann Förster", 42], raucherkerzen: ["Räucherkerzen", 4] }),
  routes: storefront({
    name: "Seiffener Stube",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/navigation/0191a",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    cartLink: (s) =>
      `<a class="header-cart-btn" href="${s.paths.cart}" title="${s.words.cart}">🛒 <span id="count">${s.price(s.shop.total)}</span></a>`,
    routes: (s) => ({
      "GET /checkout/register": () => redirect("/checkout/cart?blocked=1"),
      "GET /checkout/cart": ({ data }) =>
        s.cartPage(data.blocked ? `<p role="alert">Es ist keine Zahlungsart verfügbar.</p>` : ""),
    }),
  }),
};
