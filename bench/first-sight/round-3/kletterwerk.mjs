// Mantine in German: an island with colour swatches and a searchable select, and a drawer after the add.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[aria-label=Petrol]",
    "input[placeholder='Länge wählen']",
    "[role=option]:has-text('60 m')",
    "text=In den Einkaufswagen",
    "text=Weiter zur Kasse",
    see("[name=street]"),
  ],
  products: catalog(
    { "einfachseil-95": ["Einfachseil 9,5 mm", 159], halbseil: ["Halbseil 8,0 mm", 139] },
    { options: { farbe: ["Orange", "Petrol"], laenge: ["50 m", "60 m", "70 m"] } },
  ),
  routes: storefront({
    name: "Kletterwerk",
    locale: "de-AT",
    currency: "EUR",
    head: APP,
    structured: true,
    paths: {
      list: "/c/seile",
      product: "/p/:id",
      add: "/api/einkaufswagen",
      cart: "/einkaufswagen",
      checkout: "/kasse",
    },
    words: { cart: "Einkaufswagen" },
    buy: (p) => `<div id="app" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
  }),
};
