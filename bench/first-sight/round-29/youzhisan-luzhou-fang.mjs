import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { meihua: ["梅花油纸伞", 168], shanshui: ["山水油纸伞", 198], suse: ["素色桐油伞", 128] },
    { options: { size: ["直径60厘米", "直径84厘米"] } },
  ),
  solution: [
    "text=梅花油纸伞",
    ".van-action-bar-button--warning",
    ".van-popup .van-radio",
    ".van-popup .van-button",
    ".van-submit-bar__button",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      339,
    ),
    "GET /*": () => page({ title: "泸州油纸伞坊", lang: "zh-CN", head: APP, css: "" }),
  }),
};
