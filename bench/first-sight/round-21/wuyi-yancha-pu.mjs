// A mobile-first Vant shop: an action bar, a sheet for the size and a submit bar in the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    "text=加入购物车",
    "text=100克",
    ".van-popup button:has-text('确定')",
    see("text=已加入"),
    ".van-action-bar-icon",
    ".van-submit-bar__button",
    see("[name=tel]"),
  ],
  products: catalog({ 301: ["武夷肉桂", 168], 302: ["老枞水仙", 238] }, { options: { spec: ["50克", "100克"] } }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
    "GET /": () => page({ title: "武夷岩茶铺", lang: "zh-CN", head: APP }),
  }),
};
