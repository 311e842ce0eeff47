// Vant with hash routes and an action bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    "text=加入购物车",
    see("text=添加成功"),
    ".van-action-bar-icon",
    "text=去结算",
    see("[name=tel]"),
  ],
  products: catalog({ xishi: ["西施壶 200ml", 368], shipiao: ["石瓢壶 260ml", 428] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/goods",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/order/preview",
      order: "/api/order/create",
    }),
    "GET /": () => page({ title: "紫砂小铺", lang: "zh-CN", head: APP }),
  }),
};
