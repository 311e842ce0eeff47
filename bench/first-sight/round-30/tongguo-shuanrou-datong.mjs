import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { guo: ["紫铜涮肉锅", 468], shao: ["铜漏勺", 58], hu: ["手打铜壶", 398] },
    { options: { size: ["30厘米", "34厘米"] } },
  ),
  solution: [
    ".tile",
    ".ant-radio-button-wrapper",
    "text=加入购物车",
    "text=去购物车结算",
    "text=去结算",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      327,
    ),
    "GET /*": () => page({ title: "大同铜器", lang: "zh-CN", head: APP, css: "" }),
  }),
};
