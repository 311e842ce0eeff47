// A Swiper of products on the home page, and a tingle modal after the add.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    ".tingle-btn--primary",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ khashab: ["مبخرة خشبية", 140], hajar: ["مبخرة حجرية", 95] }),
  routes: storefront({
    name: "مباخر عسير",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
    added: (s) => s.shop.cart,
    home: (s) =>
      `<h1>الأكثر مبيعاً</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide">${s.grid([p])}</div>`)}</div></div>`,
  }),
};
