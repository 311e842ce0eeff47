// The buy button opens a UIkit list of sizes, and choosing one is the add.
import { catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#valj",
    "button[value=Dam]",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { vante: ["Lovikkavante", 595], mossa: ["Lovikkamössa", 495] },
    { options: { storlek: ["Barn", "Dam", "Herr"] }, soldOut: ["Barn"] },
  ),
  routes: storefront({
    name: "Lovikkavanten",
    locale: "sv-SE",
    currency: "SEK",
    head: [stylesheet("uikit/dist/css/uikit.min.css"), script("uikit/dist/js/uikit.min.js")].join(""),
    paths: { cart: "/varukorg", checkout: "/kassan" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<button id="valj" type="button" class="uk-button uk-button-secondary">Lägg i varukorgen</button><div uk-dropdown="mode:click"><p>Välj storlek</p>${each(p.options.storlek, (v) => `<button class="uk-button uk-button-default uk-width-1-1" name="storlek" value="${v}"${p.soldOut.includes(v) ? " disabled" : ""}>${v}</button>`)}</div>`,
      ),
  }),
};
