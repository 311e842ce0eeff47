// Ariakit's select, and a cart that wants the terms ticked.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "[role=combobox]",
    "[role=option]",
    "text=Hinzufügen",
    "main [type=checkbox]",
    "text=Weiter zur Adresse",
    see("[name=street]"),
  ],
  products: catalog(
    { meise: ["Meisenkasten", 27], star: ["Starenkasten", 34] },
    { options: { flugloch: ["28 mm", "32 mm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store-api/products",
        cart: "/store-api/cart",
        add: "/store-api/cart/items",
        checkout: "/store-api/checkout",
        order: "/store-api/orders",
      },
      255,
    ),
    "GET /*": () => page({ title: "Nistkastenwerk", lang: "de-DE", head: APP, css: "" }),
  }),
};
