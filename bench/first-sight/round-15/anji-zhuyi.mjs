// A mobile-first Vant shop with hash routes, an action bar and a submit bar.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    "button:has-text('加入购物车')",
    see(".van-badge"),
    ".van-action-bar-icon:has-text('购物车')",
    "button:has-text('去结算')",
    see("[name=tel]"),
  ],
  products: catalog({ 2031: ["竹制茶盘", 168], 2032: ["手编竹果篮", 89] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
    "GET /": () => page({ title: "安吉竹艺", lang: "zh-CN", head: stylesheet("vant/lib/index.css") + APP }),
  }),
};
