import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { hongmu: ["红木十三档算盘", 368], xuesheng: ["学生七珠算盘", 58] },
    { options: { pack: ["简装", "礼盒装"] } },
  ),
  solution: [
    ".ant-card",
    "text=礼盒装",
    "text=加入购物车",
    see("text=已加入购物车"),
    "header >> text=购物车",
    "text=去结算",
    see("#phone"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/mall/products",
      cart: "/mall/cart",
      add: "/mall/cart/lines",
      checkout: "/mall/checkout",
      order: "/mall/orders",
    }),
    "GET /*": () => page({ title: "南通算盘坊", lang: "zh-CN", head: APP, css: "" }),
  }),
};
