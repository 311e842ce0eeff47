import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { tote: ["茄芷手提袋", 180], cup: ["茄芷飲料提袋", 120], pack: ["茄芷後背包", 480] },
    { options: { variant: ["經典三色", "墨綠"] } },
  ),
  solution: [
    ".tile",
    ".el-select",
    ".el-select-dropdown__item",
    "text=加入購物車",
    "text=訂單結帳",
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
      291,
    ),
    "GET /*": () => page({ title: "茄芷阿嬤", lang: "zh-TW", head: APP, css: "" }),
  }),
};
