import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 1: ["素池端砚", 380], 2: ["随形小砚", 160], 3: ["松烟墨条", 58] },
    { options: { pack: ["简装", "礼盒"] } },
  ),
  solution: [
    ".ant-card",
    "text=礼盒",
    "text=加入购物车",
    see(".ant-message-success"),
    'a[href="#/cart"]',
    "text=去结算",
    see("#receiver"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/goods",
      cart: "/api/cart/list",
      add: "/api/cart/add",
      checkout: "/api/trade",
      order: "/api/trade/submit",
    }),

    "GET /*": () => page({ title: "肇庆端砚坊", lang: "zh-CN", head: APP, css: "" }),
  }),
};
