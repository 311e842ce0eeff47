// A Radix dialog for each product, and a Radix menu as the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article button",
    "[role=dialog] button:has-text('הוספה לסל')",
    "header button:has-text('1')",
    "[role=menuitem]",
    see("[name=street]"),
  ],
  products: catalog({ kir: ["חמסה לקיר", 120], mahzik: ["מחזיק מפתחות", 35] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/_api/products",
      cart: "/_api/cart",
      add: "/_api/cart/add",
      checkout: "/_api/checkout",
      order: "/_api/orders",
    }),

    "GET /*": () => page({ title: "חמסה יפו", lang: "he-IL", head: APP, css: "" }),
  }),
};
