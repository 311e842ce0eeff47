// Element Plus in Chinese: a select for the brush, a cart of ticked rows, and "去结算".
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-card",
    ".el-select",
    ".el-select-dropdown__item:has-text('中楷')",
    "text=加入购物车",
    see(".el-message--success"),
    ".el-menu-item:has-text('购物车')",
    "text=去结算",
    see("text=收货人"),
  ],
  products: catalog({ 8801: ["湖笔 兼毫毛笔", 68], 8802: ["狼毫小楷笔", 88] }, { options: { spec: ["小楷", "中楷"] } }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/mall/goods",
      cart: "/mall/cart/list",
      add: "/mall/cart/save",
      checkout: "/mall/order/preview",
      order: "/mall/order/submit",
    }),
    "GET /": () => page({ title: "文房阁", lang: "zh-CN", head: APP, css: "" }),
  }),
};
