import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { son: ["Guốc sơn mài", 220000], moc: ["Guốc mộc quai nhung", 150000], coi: ["Dép cói", 90000] },
    { options: { size: ["36", "37", "38"] } },
  ),
  solution: [
    ".van-card",
    "text=Thêm vào giỏ",
    ".van-radio:has-text('37')",
    "text=Xác nhận",
    "text=Mua hàng",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Guốc Mộc Bình Dương", lang: "vi-VN", head: APP, css: "" }),
  }),
};
