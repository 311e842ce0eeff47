// A mobile-first Vant shop: an action bar, a bottom sheet for the colour, and a submit bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio",
    ".van-popup .van-button",
    see(".van-badge"),
    ".van-action-bar-icon",
    ".van-submit-bar__button",
    see("[name=tel]"),
  ],
  products: catalog(
    { 8801: ["云锦真丝方巾", 268], 8802: ["桑蚕丝长巾", 358] },
    { options: { color: ["黛蓝", "胭脂"] } },
  ),
  routes: (shop) => ({
    "GET /": () => page({ title: "金陵云锦", lang: "zh-CN", head: APP }),
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
  }),
};
