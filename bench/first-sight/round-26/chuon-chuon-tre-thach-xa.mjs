import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { nho: ["Chuồn chuồn tre 12 cm", 25000], lon: ["Chuồn chuồn tre 18 cm", 45000] },
    { options: { mau: ["Đỏ", "Xanh", "Mộc"] } },
  ),
  solution: [
    ".van-card",
    "text=Thêm vào giỏ",
    ".van-radio:has-text('Xanh')",
    "text=Xác nhận",
    see("text=Đã thêm"),
    ".van-action-bar-icon",
    "text=Mua hàng",
    see("[name=phone]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/m/products",
      cart: "/m/cart",
      add: "/m/cart/lines",
      checkout: "/m/checkout",
      order: "/m/orders",
    }),
    "GET /*": () => page({ title: "Chuồn chuồn tre Thạch Xá", lang: "vi", head: APP, css: "" }),
  }),
};
