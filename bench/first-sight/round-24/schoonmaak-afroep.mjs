import { APP, catalog, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ doek: ["Microvezeldoeken", 8.5], zeep: ["Handzeep 5 l", 14], zak: ["Afvalzakken", 6.25] }),
  solution: ["article a", "#buy button", "text=Verder naar bestellen", see("text=Bestelling 1001")],
  routes: storefront({
    name: "Facilitair Afroep",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    cart: (s) => `${s.lines()}<div id="afroep" role="status"><button id="verder">Verder naar bestellen</button></div>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /api/afroep": () => (s.shop.count > 0 ? s.shop.order({ nummer: 1001 }) : status(409, {})),
    }),
  }),
};
