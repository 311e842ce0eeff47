// A mobile-first Vant shop on hash routes, with an action bar and a sheet for the pack size.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    "text=加入购物车",
    "button:has-text('100克')",
    "button:has-text('确定')",
    see("text=已加入"),
    ".van-action-bar-icon",
    "text=去结算",
    see("[name=receiver]"),
  ],
  products: catalog(
    { 1001: ["明前龙井 特级", 268], 1002: ["雨前龙井 一级", 128] },
    { options: { spec: ["100克", "250克"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
    "GET /": () => page({ title: "梅家坞茶庄", lang: "zh-CN", head: APP }),
  }),
};
