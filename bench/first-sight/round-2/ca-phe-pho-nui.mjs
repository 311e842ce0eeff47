// Vant in Vietnamese: an action bar with icons, a cart with a submit bar, and the library's own address form.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".van-card",
    ".van-radio",
    "text=Thêm vào giỏ hàng",
    see("text=Đã thêm"),
    ".van-action-bar-icon:has-text('Giỏ')",
    ".van-submit-bar__button",
    see("[name=sdt]"),
  ],
  products: catalog(
    { robusta: ["Cà phê Robusta Buôn Ma Thuột 500g", 135000], arabica: ["Cà phê Arabica Cầu Đất 500g", 195000] },
    { options: { xay: ["Nguyên hạt", "Pha phin"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/m/items",
      cart: "/m/cart",
      add: "/m/cart/add",
      checkout: "/m/checkout/get",
      order: "/m/checkout/place",
    }),
    "GET /": () => page({ title: "Cà phê Phố Núi", lang: "vi", head: APP }),
  }),
};
