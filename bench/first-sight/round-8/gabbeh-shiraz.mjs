// nice-select2 right to left, and a SweetAlert2 toast that goes by itself.
import { APP, catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "div.nice-select",
    ".nice-select li[data-value=لاکی]",
    "#buy button",
    see(".swal2-success"),
    "header a[href='/cart']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { padari: ["گبه پادری", 28000000], zarnim: ["گبه ذرع و نیم", 95000000] },
    { options: { rang: ["لاکی", "سرمه‌ای"] } },
  ),
  routes: storefront({
    name: "گبه شیراز",
    locale: "fa-IR",
    currency: "IRR",
    head: [
      stylesheet("nice-select2/dist/css/nice-select2.css"),
      script("nice-select2/dist/js/nice-select2.js"),
      APP,
    ].join(""),
    buy: (p, s) =>
      s.addForm(
        p,
        `${dropdown("rang", "رنگ", p.options.rang)}<p style="clear:both"><button>افزودن به سبد</button></p>`,
      ),
    added: (s) => s.shop.cart,
  }),
};
