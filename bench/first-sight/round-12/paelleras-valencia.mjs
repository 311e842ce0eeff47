// Materialize's select and toast.
import { APP, catalog, optionTags, script, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "input.select-dropdown",
    wait(700),
    ".dropdown-content li:has-text('42 cm')",
    wait(700),
    "#buy button",
    ".toast",
    "header a:has(#count)",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { acero: ["Paellera de acero", 18], esmaltada: ["Paellera esmaltada", 24] },
    { options: { diametro: ["34 cm", "42 cm"] } },
  ),
  routes: storefront({
    name: "El Paellero",
    locale: "es-ES",
    currency: "EUR",
    added: (s) => s.shop.cart,
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js") +
      APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="input-field"><select name="diametro"><option value="" disabled selected>Diámetro</option>${optionTags(p.options.diametro)}</select></div><button class="btn">Añadir</button>`,
      ),
  }),
};
