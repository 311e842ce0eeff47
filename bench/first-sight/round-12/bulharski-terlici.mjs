// Element Plus's select and a message box.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".el-select",
    ".el-select-dropdown__item",
    "#buy button",
    ".el-message-box .el-button--primary",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { rodopski: ["Родопски терлици", 14], chorapi: ["Вълнени чорапи", 11] },
    { options: { razmer: ["36-38", "39-41"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/bg/products",
        cart: "/api/bg/cart",
        add: "/api/bg/cart/items",
        checkout: "/api/bg/checkout",
        order: "/api/bg/orders",
      },
      329,
    ),
    "GET /*": () => page({ title: "Плетени терлици", lang: "bg-BG", head: APP, css: "" }),
  }),
};
