// Element Plus radios, and a message box that asks whether to go to the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-card a",
    ".el-radio",
    "text=장바구니 담기",
    ".el-message-box__btns .el-button--primary",
    "text=구매하기",
    see("[name=street]"),
  ],
  products: catalog(
    { yakgwa: ["찹쌀 약과", 14000], yugwa: ["유과 세트", 29000] },
    { options: { pojang: ["일반 포장", "보자기 포장"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/goods",
      cart: "/api/v2/cart",
      add: "/api/v2/cart/items",
      checkout: "/api/v2/order-sheets",
      order: "/api/v2/payments",
    }),

    "GET /*": () => page({ title: "담양 한과", lang: "ko-KR", head: APP, css: "" }),
  }),
};
