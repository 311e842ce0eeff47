// A Vant mobile shop: an action bar on the product, and a submit bar in the cart that leads to the form.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-action-bar-button",
    see(".van-badge"),
    ".van-action-bar-icon",
    ".van-submit-bar__button",
    see("[name=street]"),
  ],
  products: catalog({ hallabong: ["한라봉 3kg", 32000], gamgyul: ["노지 감귤 5kg", 21000] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/m/api/goods",
      cart: "/m/api/cart",
      add: "/m/api/cart/add",
      checkout: "/m/api/order/sheet",
      order: "/m/api/order",
    }),

    "GET /*": () => page({ title: "제주 귤밭", lang: "ko-KR", head: APP }),
  }),
};
