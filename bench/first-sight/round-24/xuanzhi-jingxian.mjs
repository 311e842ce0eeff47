import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { sheng: ["生宣 二十张", 68], shu: ["熟宣 二十张", 78], xin: ["手工信笺", 36] },
    { options: { spec: ["四尺", "六尺"] } },
  ),
  solution: [
    "main a",
    ".el-radio-button:has-text('四尺')",
    "text=加入购物车",
    see(".el-message"),
    "header >> text=购物车",
    "text=去结算",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "泾县纸坊", lang: "zh-CN", head: APP, css: "" }),
  }),
};
