// Naive UI in Traditional Chinese: cards that open on a click, a select with no role, and a stepped checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".n-card",
    ".n-select",
    ".n-base-select-option:has-text('120g')",
    "text=加入購物車",
    see("text=已加入"),
    "header button",
    "text=前往結帳",
    see("[placeholder=收件人姓名]"),
  ],
  products: catalog(
    { a01: ["艾草平安皂", 280], a02: ["檜木洗髮皂", 360], a03: ["左手香皂", 300] },
    { options: { spec: ["120g", "240g"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/goods",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/cart/preview",
      order: "/api/trade",
    }),
    "GET /*": () => page({ title: "山林手工皂", lang: "zh-TW", head: APP, css: "input{padding:0}" }),
  }),
};
