// Persian, with react-select and react-toastify: the cart is only reached by its icon, and the way on is "ادامه فرایند خرید".
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".size__control",
    ".size__option >> nth=1",
    "text=افزودن به سبد",
    see(".Toastify__toast--success"),
    "header .basket",
    "text=ادامه فرایند خرید",
    see("[name=street]"),
  ],
  products: catalog(
    { "kp-410": ["گلیم دستباف سیرجان", 48000000], "kp-411": ["گبه پشمی شیراز", 62000000] },
    { options: { size: ["۱ در ۱٫۵ متر", "۲ در ۳ متر"] } },
  ),
  routes: storefront({
    name: "فرش‌سرای کاشان",
    locale: "fa-IR",
    currency: "IRR",
    head: APP,
    paths: {
      list: "/category/kilim",
      product: "/product/:id",
      add: "/api/v1/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/shipping/",
    },
    words: { checkout: "ادامه فرایند خرید" },
    cartLink: (s) =>
      `<a class="basket" href="${s.paths.cart}"><svg width="26" height="26" viewBox="0 0 24 24"><path d="M3 7h18l-2 13H5z"/></svg><sup id="count">${s.shop.count.toLocaleString("fa")}</sup></a>`,
    buy: (p) => `<p>موجود در انبار</p><div id="app" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
  }),
};
