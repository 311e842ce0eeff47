import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 3001: ["云子围棋 单面凸", 368], 3002: ["永子围棋 双面凸", 1280], 3003: ["少儿入门围棋", 98] },
    { options: { spec: ["竹罐装", "枣木罐装"] } },
  ),
  solution: [
    ".ant-card",
    "label:has-text('竹罐装')",
    "text=加入购物车",
    see(".ant-message-success"),
    "header a:has-text('购物车')",
    "text=去结算",
    see("#address"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/mall/products",
      cart: "/mall/cart",
      add: "/mall/cart/items",
      checkout: "/mall/checkout",
      order: "/mall/orders",
    }),
    "GET /*": () => page({ title: "保山云子坊", lang: "zh-CN", head: APP, css: "" }),
  }),
};
