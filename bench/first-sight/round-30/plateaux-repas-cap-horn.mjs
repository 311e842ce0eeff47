import { APP, catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ veggie: ["Plateau végétarien", 14], mer: ["Plateau de la mer", 17] }),
  solution: ["article a", "#buy button", "#valider", see("text=Commande transmise")],
  routes: storefront({
    name: "Cap Horn Traiteur",
    locale: "fr-FR",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    cart: (s) =>
      `${s.lines()}<p>Livraison à l'accueil, bâtiment B.</p><button id="valider" class="btn btn-success">Valider mon panier</button>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /api/panier/validation": () => s.shop.order({ numero: 1001 }),
    }),
  }),
};
