// Naive UI: cards are clickable boxes, not links.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".n-card", "#buy button", "main a.btn", see("[name=street]")],
  products: catalog({ sach: ["Глинен сач", 18], gyuvech: ["Гювеч", 26] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v1/products",
        cart: "/api/v1/cart",
        add: "/api/v1/cart/items",
        checkout: "/api/v1/checkout",
        order: "/api/v1/orders",
      },
      218,
    ),
    "GET /*": () => page({ title: "Глинен сач", lang: "bg-BG", head: APP, css: "" }),
  }),
};
