import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { huangtong: ["黄铜汤婆子", 168], zitong: ["紫铜汤婆子", 238], shoulu: ["铜手炉", 128] },
    { options: { size: ["小号", "大号"] } },
  ),
  solution: [
    "article a",
    "label:has-text('大号')",
    "text=加入购物车",
    see(".ant-message-success"),
    "header a[href*=cart]",
    "text=去结算",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/mall/products",
        cart: "/mall/cart",
        add: "/mall/cart/items",
        checkout: "/mall/checkout",
        order: "/mall/orders",
      },
      240,
    ),
    "GET /*": () => page({ title: "慈溪汤婆子", lang: "zh-CN", head: APP, css: "" }),
  }),
};
