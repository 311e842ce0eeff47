// Ant Design: a required option, a confirm dialog after the add, and a non-member order.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a:has(.ant-card)",
    ".ant-select",
    ".ant-select-item-option",
    "text=장바구니 담기",
    "text=장바구니 이동",
    "text=전체상품주문",
    "text=비회원 구매",
    see("#receiver"),
  ],
  products: catalog(
    { 51: ["한지 무드등", 39000], 52: ["한지 펜던트 조명", 72000] },
    { options: { color: ["전구색", "주백색"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/exec/front/product",
      cart: "/exec/front/basket",
      add: "/exec/front/order/basket",
      checkout: "/exec/front/order/form",
      order: "/exec/front/order/pay",
    }),
    "GET /*": () => page({ title: "달빛공방", lang: "ko", head: APP }),
  }),
};
