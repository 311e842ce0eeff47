import { APP, catalog, each, see, storefront } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { p4101: ["طقم فناجين قهوة منقوش", 95], p4102: ["فناجين فخار يدوية", 120] },
    { options: { pieces: ["6", "12"] } },
  ),
  routes: storefront({
    name: "فناجين العلا",
    locale: "ar-SA",
    currency: "SAR",
    structured: true,
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="pieces" label="عدد القطع" placeholder="اختر" required>${each(p.options.pieces, (v) => `<sl-option value="${v}">${v} قطع</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">أضف للسلة</sl-button>`,
      ),
    end: () =>
      `<sl-drawer label="سلة المشتريات"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/checkout">إتمام الطلب</sl-button></sl-drawer>`,
    css: ":not(:defined){visibility:hidden}",
    added: (s) => ({ count: s.shop.count, html: s.lines() }),
  }),
  solution: ["text=طقم فناجين", "sl-select", "sl-option", "#buy sl-button", "sl-button[slot=footer]", see("#f-email")],
};
