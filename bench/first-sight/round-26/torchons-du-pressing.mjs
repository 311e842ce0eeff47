import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ torchons: ["Lot de 20 torchons", 24], tabliers: ["Lot de 5 tabliers", 35] }),
  solution: ["h3", "#buy button", "text=Valider mon panier", see("text=Commande enregistrée")],
  routes: storefront({
    name: "Blanchisserie Saint-Roch",
    locale: "fr-FR",
    currency: "EUR",
    paths: { cart: "/panier" },
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (site) => `${site.lines()}<button hx-post="/panier/valider" hx-target="main">Valider mon panier</button>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/panier"),
      "POST /panier/valider": () =>
        site.shop.order("<h1>Commande enregistrée</h1><p>Livraison avec votre prochaine tournée.</p>"),
    }),
  }),
};
