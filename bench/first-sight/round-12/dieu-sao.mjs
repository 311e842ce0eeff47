// Ant Design's radio buttons and drawer; Mua ngay adds and opens the checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".ant-radio-button-wrapper",
    "text=Mua ngay",
    see("[name=street]"),
  ],
  products: catalog(
    { hai: ["Diều sáo 2 m", 450000], mini: ["Diều mini", 150000] },
    { options: { mau: ["Đỏ", "Xanh"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v4/products",
        cart: "/api/v4/cart",
        add: "/api/v4/cart/items",
        checkout: "/api/v4/checkout",
        order: "/api/v4/orders",
      },
      396,
    ),
    "GET /*": () => page({ title: "Diều Sáo Bá Dương", lang: "vi-VN", head: APP, css: "" }),
  }),
};
