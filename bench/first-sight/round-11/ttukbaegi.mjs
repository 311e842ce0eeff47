// Ant Design's select and modal.
import { APP, catalog, jsonApi, page, see, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".ant-select",
    ".ant-select-item-option",
    "#buy button",
    ".ant-modal .ant-btn-primary",
    wait(700),
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { gibon: ["내열 뚝배기", 18000], jeongol: ["전골 냄비", 39000] },
    { options: { size: ["1인용", "2인용"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v2/products",
        cart: "/api/v2/cart",
        add: "/api/v2/cart/items",
        checkout: "/api/v2/checkout",
        order: "/api/v2/orders",
      },
      433,
    ),
    "GET /*": () => page({ title: "여주 뚝배기", lang: "ko-KR", head: APP, css: "" }),
  }),
};
