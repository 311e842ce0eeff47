import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { sfragida: ["Ξυλόγλυπτη σφραγίδα", 18], artos: ["Σφραγίδα άρτου", 26], tapsi: ["Ταψάκι προσφόρου", 9] },
    { options: { size: ["12 εκ.", "16 εκ."] } },
  ),
  solution: [
    "article a",
    "input.select-dropdown",
    '.dropdown-content li:has-text("16")',
    "#buy button",
    "main .btn-primary",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Ξυλογλυπτική Ουρανούπολης",
    locale: "el-GR",
    currency: "EUR",
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<div class="input-field"><select id="size" name="size"><option value="" disabled selected>Επιλέξτε</option>${optionTags(p.options.size)}</select><label for="size">Διάμετρος</label></div><button class="btn filled">Στο καλάθι</button>`)}<script>M.FormSelect.init(document.querySelectorAll("select"))</script>`,
  }),
};
