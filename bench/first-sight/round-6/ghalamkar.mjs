// A front page with no products; they lie two categories down.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a", ".sub a", "article a", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ sofreh: ["سفره قلمکار", 9800000], kif: ["کیف قلمکار", 3200000] }),
  routes: storefront({
    name: "قلمکار اصفهان",
    locale: "fa-IR",
    currency: "IRR",
    home: () => `<h1>هنر دست اصفهان</h1><p>چاپ سنتی با قالب چوب گلابی.</p><a href="/shop">دیدن دسته‌بندی‌ها</a>`,
    list: () =>
      `<ul class="sub"><li><a href="/product-category/parcheh">منسوجات (۲)</a></li><li><a href="/info/about">کارگاه ما</a></li></ul>`,
    routes: (s) => ({ "GET /product-category/parcheh": () => s.view("منسوجات", `<h1>منسوجات</h1>${s.grid()}`) }),
  }),
};
