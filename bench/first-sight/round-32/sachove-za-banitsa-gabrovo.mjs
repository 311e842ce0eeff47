import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { medna: ["Медна тава за баница", 42], glinen: ["Глинен сач", 28], chugun: ["Чугунен сач", 36] },
    { options: { razmer: ["28 см", "34 см"] } },
  ),
  solution: [
    ".el-card a",
    ".el-radio-button:has-text('34')",
    "button:has-text('Купи')",
    ".el-message-box .el-button--primary",
    "text=Към поръчката",
    see("[name=phone]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Габровски тави", lang: "bg", head: APP }),
  }),
};
