// Ant Design: a trade table whose boxes are sold from 25 up.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 25,
  solution: [
    ".ant-table-row .ant-btn",
    see(".ant-message-success"),
    "[role=tab]:has-text('Cart')",
    "text=Proceed to checkout",
    see("#company"),
  ],
  products: catalog({ M10: ["Mailer 8 × 6 × 3 in", 0.84], M14: ["Mailer 12 × 9 × 4 in", 1.26] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/b2b/skus",
      cart: "/b2b/cart",
      add: "/b2b/cart/lines",
      checkout: "/b2b/checkout",
      order: "/b2b/orders",
    }),
    "POST /b2b/cart/lines": ({ data }) =>
      data.quantity >= 25 && shop.add(data.id, {}, data.quantity) ? shop.cart : status(422, { error: "Minimum is 25" }),
    "GET /": () => page({ title: "Flute Packaging", head: APP, css: "" }),
  }),
};
