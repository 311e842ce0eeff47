// Vant: a phone-style shop with an action bar, a sheet of options and a submit bar.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio",
    ".van-action-sheet .van-button",
    see("text=已加入购物车"),
    ".van-action-bar-icon:has-text('购物车')",
    ".van-submit-bar__button",
    see("[name=mobile]"),
  ],
  products: catalog(
    { 801: ["桐油纸伞 满穿", 268], 802: ["桐油纸伞 素面", 158] },
    { options: { sku: ["朱红", "靛蓝"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/wx/goods/list",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
    "GET /": () => page({ title: "分水油纸伞", lang: "zh-CN", head: stylesheet("vant/lib/index.css") + APP }),
  }),
};
