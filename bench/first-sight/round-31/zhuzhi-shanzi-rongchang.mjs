import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ 71: ["棕竹夏布折扇", 98], 72: ["素面宣纸折扇", 45] }, { options: { size: ["七寸", "九寸"] } }),
  solution: [
    ".van-card",
    "button:has-text('加入购物车')",
    ".van-popup button:has-text('九寸')",
    ".van-popup button:has-text('确定')",
    see(".van-toast"),
    ".van-action-bar-icon:has-text('购物车')",
    ".van-submit-bar button",
    see("[name=tel]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/h5/products",
      cart: "/h5/cart",
      add: "/h5/cart/items",
      checkout: "/h5/checkout",
      order: "/h5/orders",
    }),
    "GET /*": () => page({ title: "荣昌折扇", lang: "zh-CN", css: "", head: APP }),
  }),
};
