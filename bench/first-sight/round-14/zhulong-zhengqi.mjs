// An Ant Design mall: radio buttons for the size, a message after the add, and a table for the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".ant-card",
    ".ant-radio-button-wrapper",
    "text=加入购物车",
    see(".ant-message-success"),
    "a[href='#/cart']",
    "text=去结算",
    see("#address"),
  ],
  products: catalog(
    { 10086: ["手工竹蒸笼", 68], 10087: ["竹编茶盘", 128] },
    { options: { spec: ["20cm", "24cm", "28cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/goods",
      cart: "/api/cart/list",
      add: "/api/cart/save",
      checkout: "/api/order/preview",
      order: "/api/order/submit",
    }),
    "GET /": () => page({ title: "安吉竹器", lang: "zh-CN", css: "", head: APP }),
  }),
};
