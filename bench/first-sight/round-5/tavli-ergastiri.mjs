// Materialize replaces the select with its dropdown.
import { APP, catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "input.select-dropdown", "li >> text=Μεγάλο", "#buy button", "main a.btn", see("#f-street")],
  products: catalog(
    { karydia: ["Τάβλι καρυδιάς", 85], poulia: ["Σετ πούλια", 14] },
    { options: { megethos: ["Μεσαίο", "Μεγάλο"] } },
  ),
  routes: storefront({
    name: "Εργαστήρι Τάβλι",
    locale: "el-GR",
    currency: "EUR",
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js") +
      APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="input-field"><select id="megethos" name="megethos"><option value="" disabled selected>Επιλέξτε</option>${optionTags(p.options.megethos)}</select><label for="megethos">Μέγεθος</label></div><p><button class="btn">Στο καλάθι</button></p>`,
      ),
  }),
};
