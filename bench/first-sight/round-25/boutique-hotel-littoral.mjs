import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ peignoir: ["Peignoir brodé", 65], bougie: ["Bougie maison", 24] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    "#suite",
    see("text=Commande transmise"),
  ],
  routes: storefront({
    name: "Boutique de l’Hôtel du Littoral",
    locale: "fr",
    currency: "EUR",
    head: APP,
    cartLink: (s) => `<span>Chambre 214</span><a href="/cart">Panier (${s.shop.count})</a>`,
    cart: (s) =>
      `${s.lines()}<p>Le montant sera porté sur votre note.</p><a id="suite" href="#commande">Valider mon panier</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /api/panier/valider": () => s.shop.order({ numero: 1001 }),
    }),
  }),
};
