// Chakra's toast, with hash routes.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    see(".chakra-toast"),
    "header a:has(#count)",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ kaseh: ["کاسه فیروزه‌ای", 1900000], dizi: ["ظرف دیزی", 2400000] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/v1/products",
        cart: "/v1/cart",
        add: "/v1/cart/items",
        checkout: "/v1/checkout",
        order: "/v1/orders",
      },
      144,
    ),
    "GET /*": () => page({ title: "سفال لالجین", lang: "fa-IR", head: APP, css: "" }),
  }),
};
