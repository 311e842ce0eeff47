import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { huronne: ["Raquette huronne en babiche", 265], ours: ["Raquette patte d’ours", 235] },
    { options: { harnais: ["Cuir", "Néoprène", "Sans harnais"] } },
  ),
  solution: [
    "h3",
    ".p-select",
    ".p-select-option:has-text('Cuir')",
    "#app >> text=Ajouter au panier",
    "text=Passer à la caisse",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Raquettes de Wendake",
    locale: "fr-CA",
    currency: "CAD",
    head: APP,
    structured: true,
    paths: { list: "/fr/collections", product: "/fr/p/:id", cart: "/fr/panier", checkout: "/fr/caisse" },
    words: { checkout: "Passer à la caisse", total: "Sous-total" },
    buy: (product) => `<div id="app" data-product='${JSON.stringify(product)}'></div>`,
    added: (site) => ({ count: site.shop.count, html: site.lines() }),
  }),
};
