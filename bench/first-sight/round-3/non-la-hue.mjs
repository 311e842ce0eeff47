// Vant in Vietnamese: the size comes from a picker in a popup, and the cart has a submit bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-field",
    ".van-picker__confirm",
    "text=Thêm vào giỏ hàng",
    see(".van-toast"),
    ".van-tabbar-item:has-text('Giỏ hàng')",
    ".van-submit-bar__button",
    see("text=Địa chỉ nhận hàng"),
  ],
  products: catalog(
    { "bai-tho": ["Nón lá bài thơ", 120000], sen: ["Nón lá sen", 260000] },
    { options: { size: ["40 cm", "45 cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/m/api/san-pham",
      cart: "/m/api/gio-hang",
      add: "/m/api/gio-hang/them",
      checkout: "/m/api/thanh-toan",
      order: "/m/api/don-hang",
    }),
    "GET /": () => page({ title: "Nón Lá Huế", lang: "vi", head: APP }),
  }),
};
