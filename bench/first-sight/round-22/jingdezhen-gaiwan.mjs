// A mobile-first Vant shop: an action bar opens the variant sheet, and a submit bar leads to checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    "text=加入购物车",
    ".van-radio:has-text('150ml')",
    "button:has-text('确定')",
    see("text=已加入"),
    ".van-action-bar-icon",
    ".van-submit-bar__button",
    see("[name=mobile]"),
  ],
  products: catalog(
    { 2001: ["青花缠枝莲盖碗", 168], 2002: ["甜白釉三才盖碗", 98] },
    { options: { spec: ["110ml", "150ml"] } },
  ),
  routes: (shop) => ({
    "GET /": () => page({ title: "景德镇盖碗铺", lang: "zh-CN", head: APP }),
    ...jsonApi(shop, {
      catalog: "/wx/goods",
      cart: "/wx/cart/index",
      add: "/wx/cart/add",
      checkout: "/wx/cart/checkout",
      order: "/wx/order/submit",
    }),
  }),
};
