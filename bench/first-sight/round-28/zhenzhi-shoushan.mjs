import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { 801: ["黄铜镇纸一对", 128], 802: ["黑檀木镇尺", 96] },
    { options: { spec: ["18厘米", "25厘米"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "寿山文房", lang: "zh-CN", css: "", head: APP }),
  }),
  solution: [
    "text=黄铜镇纸",
    "label:has-text('25厘米')",
    "text=加入购物车",
    see("text=已加入"),
    "a[href='#/cart']",
    "text=去结算",
    see("#receiver"),
  ],
};
