// Ant Design: a required option, a confirm dialog and a cart table.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a:has(.ant-card)",
    ".ant-select",
    ".ant-select-item-option",
    "text=장바구니 담기",
    ".ant-modal .ant-btn-primary",
    see(".ant-table-row"),
    "text=비회원 주문",
    see("#receiver"),
  ],
  products: catalog(
    { 105: ["누비 방석", 32000], 118: ["모시 방석", 45000] },
    { options: { color: ["쪽빛", "치자색"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/goods",
      cart: "/api/v2/basket",
      add: "/api/v2/basket/goods",
      checkout: "/api/v2/order-sheet",
      order: "/api/v2/payments",
    }),
    "GET /*": () => page({ title: "방석공방", lang: "ko", head: APP, css: "" }),
  }),
};
