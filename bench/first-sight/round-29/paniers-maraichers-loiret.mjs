import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ petit: ["Petit panier de légumes", 12], familial: ["Panier familial", 22] }),
  solution: ["article a", "#buy button", "text=Valider mon panier", see("text=Commande enregistrée")],
  routes: storefront({
    name: "Les Paniers du Loiret",
    locale: "fr-FR",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (site) =>
      `${site.lines()}<p>Retrait jeudi à la ferme, règlement sur place.</p><a href="#" hx-post="/panier/valider" hx-target="main">Valider mon panier</a>`,
    routes: ({ shop }) => ({
      "POST /panier/valider": () => shop.order("<h1>Commande enregistrée, n° 1001</h1>"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
