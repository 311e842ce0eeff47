// Swiss German: two Downshift selects, and a Vaul sheet that is the only cart.
import { APP, catalog, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[role=combobox] >> nth=0",
    "[role=option]",
    "[role=combobox] >> nth=1",
    "[role=option]",
    "text=In den Einkaufskorb",
    "text=Weiter zur Kasse",
    see("[name=ort]"),
  ],
  products: catalog(
    { alpkaese: ["Berner Alpkäse", 18.5], mutschli: ["Kräuter-Mutschli", 12.9] },
    { options: { Reifung: ["mild", "rezent"], Stück: ["am Stück", "gehobelt"] } },
  ),
  routes: storefront({
    name: "Alpkäserei Gental",
    locale: "de-CH",
    currency: "CHF",
    head: APP,
    paths: { list: "/laedeli", product: "/laedeli/:id", add: "/api/korb", cart: "/korb", checkout: "/kasse" },
    words: { shop: "Lädeli" },
    css: "[role=combobox]{border:1px solid;padding:8px;cursor:pointer}[role=listbox]{position:absolute;background:#fff;margin:0;padding:0;list-style:none;width:240px}[role=option]{padding:8px}.blatt{position:fixed;inset:auto 0 0;background:#fff;padding:40px}.schleier{position:fixed;inset:0;background:#0007}",
    cartLink: () => `<div id="app"></div>`,
    buy: (p) => `<div id="kauf" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
    checkout: (s) =>
      `<h1>Kasse</h1>${s.lines()}<form method="post">${inputs("placeholder", { mail: "E-Mail", name: "Vorname Name", strasse: "Strasse / Nr.", ort: "PLZ / Ort" })}<button>Kostenpflichtig bestellen</button></form>`,
    routes: (s) => ({ "GET /api/korb": () => s.shop.cart }),
  }),
};
