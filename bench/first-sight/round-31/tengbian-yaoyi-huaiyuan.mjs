import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 1001: ["手工藤编摇椅", 680], 1002: ["藤编小圆凳", 128] },
    { options: { color: ["原色", "咖啡色"] } },
  ),
  solution: [
    ".el-card",
    ".el-select",
    "li:has-text('咖啡色')",
    "button:has-text('加入购物车')",
    "button:has-text('去购物车结算')",
    "button:has-text('去结算')",
    see("[name=mobile]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "怀远藤编", lang: "zh-CN", css: "", head: APP }),
  }),
};
