import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "truyen-thong": ["Khăn rằn truyền thống", 65000], "det-tay": ["Khăn rằn dệt tay", 145000] },
    { options: { mau: ["Đen trắng", "Đỏ trắng"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Khăn Rằn An Giang", lang: "vi", css: "", head: APP }),
  }),
  solution: [
    "text=Khăn rằn truyền thống",
    "text=Thêm vào giỏ",
    "text=Đỏ trắng",
    "text=Xác nhận",
    see(".van-badge"),
    ".van-action-bar-icon:has-text('Giỏ hàng')",
    ".van-submit-bar__button",
    see("[name=phone]"),
  ],
};
