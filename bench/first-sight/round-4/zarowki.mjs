// Tom Select for two choices, on pages that differ by query.
import { catalog, each, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#gwint+div",
    ".option[data-value=E14]",
    "#barwa+div",
    ".option[data-value=Zimna]",
    "#buy button",
    "text=Przejdź do kasy",
    see("#f-street"),
  ],
  products: catalog(
    { led: ["Żarówka LED Filament", 19], kula: ["Żarówka Kula Mleczna", 27] },
    { options: { gwint: ["E27", "E14"], barwa: ["Ciepła", "Zimna"] } },
  ),
  routes: storefront({
    name: "Świat Żarówek",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("tom-select/dist/css/tom-select.css") + script("tom-select/dist/js/tom-select.complete.min.js"),
    paths: { product: "/towar.php?nr=:id" },
    buy: (p, s) =>
      s.addForm(
        p,
        `${each(Object.entries(p.options), ([k, v]) => `<label for="${k}">${k}</label><select id="${k}" name="${k}"><option value="">wybierz…</option>${optionTags(v)}</select><script>new TomSelect("#${k}")</script>`)}<p><button>do koszyka</button></p>`,
      ),
    routes: (s) => ({ "GET /towar.php": ({ data }) => s.productPage(s.shop.product(data.nr) ?? s.shop.products[0]) }),
  }),
};
