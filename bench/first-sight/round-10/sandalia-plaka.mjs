// An a11y-dialog after the add.
import { APP, catalog, optionTags, pick, see, storefront } from "../kit/index.ts";

const select = (p, label, attributes = "") =>
  `<p><label for="choice">${label}</label> <select id="choice" name="option" ${attributes}><option value="">—</option>${optionTags(p.options.option, p.soldOut)}</select></p>`;
const next = (s) => `<a class="next" href="${s.paths.checkout}">${s.words.checkout}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    pick("#choice", "39"),
    "#buy button",
    "#added .next",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { 1166: ["Σανδάλι Αθηνά", 45], 1167: ["Σανδάλι Ερμής", 52] },
    { options: { option: ["38", "39", "40"] } },
  ),
  routes: storefront({
    name: "Σανδάλια Πλάκας",
    locale: "el-GR",
    currency: "EUR",
    paths: { add: "/index.php", cart: "/el/kalathi", checkout: "/el/tameio" },
    css: "#added{position:fixed;inset:0;background:#0008;display:grid;place-items:center}#added[aria-hidden=true]{display:none}",
    buy: (p, s) => s.addForm(p, `${select(p, "Νούμερο", "required")}<button id="button-cart">Καλάθι</button>`),
    added: () => ({ success: true }),
    end: (s) =>
      `<div id="added" aria-hidden="true" aria-label="Καλάθι"><div role="document" style="background:#fff;padding:32px"><button data-a11y-dialog-hide aria-label="Κλείσιμο">×</button><p>Το προϊόν προστέθηκε.</p>${next(s)}</div></div>`,
    head: APP,
  }),
};
