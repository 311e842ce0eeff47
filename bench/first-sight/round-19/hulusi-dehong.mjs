// A Vant mobile shop: an action bar opens the options sheet, and the cart has a submit bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio",
    ".van-popup .van-button",
    see("text=已加入"),
    ".van-action-bar-icon",
    ".van-submit-bar__button",
    see("[name=mobile]"),
  ],
  products: catalog(
    { 8801: ["紫竹葫芦丝 初学款", 168], 8802: ["黑檀葫芦丝 演奏款", 520] },
    { options: { key: ["C调", "降B调"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
    "GET /": () => page({ title: "德宏葫芦丝", lang: "zh-CN", head: APP }),
  }),
};
