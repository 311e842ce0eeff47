import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { p101: ["سفرة خوص دائرية", 120], p102: ["سلة تمر بغطاء", 65], p103: ["مهفة يدوية", 25] },
    { options: { color: ["طبيعي", "ملون"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option:has-text('ملون')",
    "#buy sl-button",
    "sl-drawer sl-button[variant=primary]",
    see("#f-street"),
  ],
  routes: storefront({
    name: "خوص الأحساء",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<sl-select name="color" label="اللون" placeholder="اختر" required>${each(product.options.color, (value) => `<sl-option value="${value}">${value}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">أضف للسلة</sl-button>`,
      ),
    added: (site) => ({ count: site.shop.count, html: site.lines() }),
    end: () =>
      `<sl-drawer label="تمت الإضافة إلى سلة التسوق"><div id="lines"></div><sl-button slot="footer" href="/cart">عرض السلة</sl-button><sl-button slot="footer" variant="primary" href="/checkout">إتمام الطلب</sl-button></sl-drawer>`,
  }),
};
