// The cart's check before the checkout always fails, and Ant Design's message says so.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#add", "#next", see(".ant-message-error")],
  products: catalog({ 1376: ["寿司桶", 8800], 1377: ["湯桶", 6600] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      120,
    ),
    "POST /api/cart/validate": () => status(500, { code: "E500" }),
    "GET /api/checkout": () => status(500, { code: "E500" }),
    "GET /*": () => page({ title: "木曽の桶屋", lang: "ja-JP", css: "", head: APP }),
  }),
};
