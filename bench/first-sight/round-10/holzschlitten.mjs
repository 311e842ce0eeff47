// No product is assigned to the sales channel after an update.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["header a[href*=navigation]", see("text=Keine Produkte")],
  products: catalog({ hornerschlitten: ["Hörnerschlitten", 149], rennrodel: ["Rennrodel", 289] }),
  routes: storefront({
    name: "Rodelbau Gasser",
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
    home: () => "<h1>Rodel aus Esche</h1><p>Keine Produkte gefunden.</p>",
    list: () => `<div class="alert">Keine Produkte gefunden.</div>`,
    routes: () => ({ "GET /detail/:id": () => status(404, "<h1>Seite nicht gefunden</h1>") }),
  }),
};
