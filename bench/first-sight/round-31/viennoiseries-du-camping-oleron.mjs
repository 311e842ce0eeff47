import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ croissant: ["Croissant au beurre", 1.4], baguette: ["Baguette tradition", 1.5] }),
  solution: [
    "article a",
    "#buy button",
    "a:has-text('Valider mon panier')",
    see("h1:has-text('Commande enregistrée')"),
  ],
  routes: storefront({
    name: "Dépôt de pain des Dunes",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/carte", product: "/carte/:id", cart: "/panier" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    cart: (site) =>
      `${site.lines()}<p>Emplacement 112, retrait à l’accueil dès 8 h.</p><a class="button" href="/panier/validation" data-turbo-method="post">Valider mon panier</a>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/panier"),
      "POST /panier/validation": () => site.shop.order(redirect("/merci")),
      "GET /merci": () => site.view("Merci", "<h1>Commande enregistrée</h1>"),
    }),
  }),
};
