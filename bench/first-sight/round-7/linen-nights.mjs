// Headless UI: a listbox for the size, and a slide-over cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "text=Choose a size",
    "[role=option]",
    "text=Add to bag",
    "[role=dialog] a",
    see("[name=street]"),
  ],
  products: catalog(
    { duvet: ["Linen Duvet Cover", 140], sheet: ["Linen Flat Sheet", 85] },
    { options: { size: ["Double", "King"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/checkout/pay",
    }),

    "GET /*": () => page({ title: "Linen Nights", lang: "en-GB", head: APP, css: "" }),
  }),
};
