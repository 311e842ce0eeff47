import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

/** Ant Design radio buttons; an add shows only a message, and the cart is a drawer. */
export default {
  expected: "works",
  products: catalog(
    { 8801: ["头层青竹凉席", 268], 8802: ["竹编枕席", 49] },
    { options: { spec: ["1.2米", "1.5米", "1.8米"] } },
  ),
  solution: [
    "main a",
    "label:has-text('1.5米')",
    "text=加入购物车",
    see(".ant-message-success"),
    "header button",
    "text=去结算",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () =>
      page({
        title: "安吉竹席",
        lang: "zh-CN",
        css: ".veil{position:fixed;inset:0;background:#0006}.sheet{position:fixed;inset:0 0 0 auto;width:min(340px,80vw);padding:24px;background:#fff}.menu{background:#fff;border:1px solid #aaa;padding:8px}[aria-checked=true],[data-selected]{outline:2px solid}",
        head: APP,
      }),
  }),
};
