// Ariakit in Canadian French: an island with a select in a portal, and a dialog that follows the add.
import { APP, catalog, inputs, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Magasiner",
    "article a",
    "[role=combobox]",
    "[role=option]:has-text('540')",
    "text=Ajouter au panier",
    "text=Passer à la caisse",
    see("[name=courriel]"),
  ],
  products: catalog(
    { ambre: ["Sirop d’érable ambré", 14.5], fonce: ["Sirop d’érable foncé", 13.75] },
    { options: { format: ["250 ml", "540 ml", "1 L"] }, soldOut: ["250 ml"] },
  ),
  routes: storefront({
    name: "Érablière du Rang 4",
    locale: "fr-CA",
    currency: "CAD",
    head: APP,
    structured: true,
    paths: {
      list: "/fr/boutique",
      product: "/fr/boutique/:id",
      add: "/api/panier",
      cart: "/fr/panier",
      checkout: "/fr/caisse",
    },
    words: { checkout: "Passer à la caisse", total: "Sous-total" },
    css: ".liste,.fenetre{background:#fff;border:1px solid;padding:16px;z-index:50}.fenetre{position:fixed;inset:25% 30% auto}[aria-disabled=true]{opacity:.4}",
    home: () =>
      `<h1>Le temps des sucres, à l’année</h1><p>Livraison partout au Québec.</p><a href="/fr/boutique">Magasiner</a> <a href="/info/about">Réserver à la cabane</a>`,
    buy: (p) => `<div id="app" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
    checkout: (s) =>
      `<h1>Caisse</h1><form method="post">${inputs("wrapped", { courriel: "Courriel", prenom: "Prénom", nom: "Nom de famille", adresse: "Adresse", cp: "Code postal" })}<button>Payer maintenant</button></form>${s.lines()}`,
  }),
};
