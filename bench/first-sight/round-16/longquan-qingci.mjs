// A mobile-first Vant shop with an action bar, a specification sheet and a submit bar.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-action-bar-button",
    ".van-radio:has-text('梅子青')",
    ".van-popup .van-button",
    see("text=已加入购物车"),
    ".van-action-bar-icon:has-text('购物车')",
    ".van-submit-bar__button",
    see("[name=mobile]"),
  ],
  products: catalog(
    { 1001: ["龙泉青瓷主人杯", 128], 1002: ["青瓷盖碗", 268] },
    { options: { glaze: ["粉青", "梅子青"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
    "GET /": () => page({ title: "龙泉青瓷小铺", lang: "zh-CN", head: stylesheet("vant/lib/index.css") + APP }),
  }),
};
