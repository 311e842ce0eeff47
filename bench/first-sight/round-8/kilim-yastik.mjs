// Slim Select, under Osano's notice in a corner.
import { APP, catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    ".cc-dismiss",
    "article a",
    (page) => page.waitForLoadState(),
    ".ss-main",
    ".ss-option:has-text('50x50')",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { usak: ["Uşak Yastık", 650], kars: ["Kars Yastık", 720] },
    { options: { olcu: ["40x40", "50x50"] } },
  ),
  routes: storefront({
    name: "Kilim Yastık Evi",
    locale: "tr-TR",
    currency: "TRY",
    head: [
      stylesheet("cookieconsent/build/cookieconsent.min.css"),
      script("cookieconsent/build/cookieconsent.min.js"),
      APP,
    ].join(""),
    paths: { cart: "/sepet", checkout: "/teslimat" },
    words: { checkout: "Sepeti Onayla", order: "Kaydet ve Devam Et" },
    buy: (p, s) => s.addForm(p, `${dropdown("olcu", "Ölçü", p.options.olcu)}<button>Sepete At</button>`),
  }),
};
