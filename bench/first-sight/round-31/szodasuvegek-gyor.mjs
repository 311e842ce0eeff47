import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  products: catalog(
    { froccsos: ["Fröccsös pohár, 3 dl", 790], hitelesitett: ["Hitelesített pohár, 5 dl", 990] },
    { options: { felirat: ["Kisfröccs", "Nagyfröccs", "Hosszúlépés"] } },
  ),
  solution: [
    "article a",
    "input.select-dropdown",
    "li:has-text('Nagyfröccs')",
    "#buy button",
    "main a.button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Győri Szikvíz Bolt",
    locale: "hu-HU",
    currency: "HUF",
    paths: { list: "/termekek", product: "/termek/:id", cart: "/kosar", checkout: "/penztar" },
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js"),
    buy: (product, site) =>
      site.addForm(
        product,
        `<div class="input-field"><select id="felirat" name="felirat"><option value="" disabled selected>Válasszon</option>${optionTags(product.options.felirat)}</select><label for="felirat">Felirat</label></div><p>Minimálisan rendelhető mennyiség: 6 db</p><input type="number" name="quantity" value="6" min="6" step="6" aria-label="Mennyiség"><button class="btn">Kosárba</button>`,
      ),
    end: () => `<script>M.FormSelect.init(document.querySelectorAll("select"));</script>`,
  }),
};
