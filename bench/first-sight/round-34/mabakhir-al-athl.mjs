import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

/** A right-to-left theme with Slim Select, Notyf and a sticky purchase bar. */
export default {
  expected: "works",
  products: catalog(
    { p501: ["مبخرة حائلية من خشب الأثل", 185], p502: ["مبخرة صغيرة للسيارة", 70] },
    { options: { size: ["وسط", "كبير"] } },
  ),
  solution: [
    "article a",
    ".ss-main",
    ".ss-option:has-text('كبير')",
    ".sticky-bar button",
    see(".notyf__toast--success"),
    "header a[href='/cart']",
    "main a.btn",
    see("#f-email"),
  ],
  routes: storefront({
    name: "مباخر حائل",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    head: APP,
    css: ".sticky-bar{position:fixed;inset:auto 0 0;background:#fff;padding:12px 40px;box-shadow:0 -2px 8px #0002}.sticky-bar button{width:100%;background:#543;color:#fff}",
    buy: (p, s) =>
      `${s.addForm(p, `<label for="size">المقاس *</label><select id="size" name="size"><option value="" data-placeholder="true">اختر</option>${optionTags(p.options.size)}</select>`)}<div class="sticky-bar"><button form="buy">إضافة للسلة</button></div>`,
    added: (s) => s.shop.cart,
  }),
};
