// Tom Select for the size.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    ".ts-control",
    ".ts-dropdown .option",
    "#buy button",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "kokosmat-naturel": ["Kokosmat naturel", 29], schraapmat: ["Schraapmat", 39] },
    { options: { maat: ["40 x 60", "60 x 90"] } },
  ),
  routes: storefront({
    name: "Matten van Genemuiden",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/assortiment",
      product: "/artikel/:id",
      add: "/mandje/toevoegen",
      cart: "/mandje",
      checkout: "/afrekenen",
    },
    head: stylesheet("tom-select/dist/css/tom-select.css") + script("tom-select/dist/js/tom-select.complete.min.js"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="maat">Afmeting</label><select id="maat" name="maat"><option value="">${s.words.choose}</option>${optionTags(p.options.maat)}</select><button>${s.words.add}</button><script>new TomSelect('#maat')</script>`,
      ),
  }),
};
