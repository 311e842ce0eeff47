// Material UI select and drawer.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#app [role=combobox]",
    "[data-value=Large]",
    "text=Add to bag",
    ".MuiDrawer-root a",
    see("#f-street"),
  ],
  products: catalog(
    { loose: ["Loose Chalk", 14], liquid: ["Liquid Chalk", 11] },
    { options: { size: ["Small", "Large"] } },
  ),
  routes: storefront({
    name: "Quarry Chalk",
    locale: "en-US",
    currency: "USD",
    head: APP,
    structured: true,
    words: { cart: "Bag" },
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
