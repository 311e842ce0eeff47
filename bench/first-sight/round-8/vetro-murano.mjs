// Select2 with a search box, and a stock check that enables the button a moment after the choice.
import { APP, catalog, optionTags, pause, script, see, storefront, stylesheet } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".select2-selection",
    ".select2-results__option:has-text('Ambra')",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { goto: ["Goto veneziano", 38], vaso: ["Vaso sommerso", 160] },
    { options: { colore: ["Ambra", "Cobalto"] } },
  ),
  routes: storefront({
    name: "Fornace Zanetti",
    locale: "it-IT",
    currency: "EUR",
    head: [
      stylesheet("select2/dist/css/select2.min.css"),
      script("jquery/dist/jquery.min.js"),
      script("select2/dist/js/select2.min.js"),
      APP,
    ].join(""),
    words: { checkout: "Concludi ordine" },
    paths: { cart: "/carrello", checkout: "/cassa" },
    buy: (p, s) =>
      s.addForm(
        p,
        `${dropdown("colore", "Colore", p.options.colore)}<p id="stock"></p><button disabled>Aggiungi</button>`,
      ),
    routes: () => ({ "POST /ajax/get_variation": () => pause(900).then(() => ({ availability: "Disponibile" })) }),
  }),
};
