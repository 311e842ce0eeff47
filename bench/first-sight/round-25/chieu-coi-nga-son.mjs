import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { hoa: ["Chiếu hoa", 320000], tron: ["Chiếu trơn", 240000] },
    { options: { size: ["1m2", "1m6", "1m8"] } },
  ),
  solution: [
    ".van-card",
    ".van-action-bar-button",
    "text=1m6",
    "text=Xác nhận",
    see("text=Đã thêm"),
    ".van-action-bar-icon",
    ".van-submit-bar__button",
    see("[name=phone]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/items",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/order",
    }),

    "GET /*": () => page({ title: "Chiếu Cói Nga Sơn", lang: "vi", head: APP }),
  }),
};
