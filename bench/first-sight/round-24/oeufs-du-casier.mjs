import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ six: ["Six œufs plein air", 2.9], douze: ["Douze œufs", 5.4], beurre: ["Beurre fermier", 4.2] }),
  solution: ["article a", "#buy button", "text=Valider mon panier", see("text=Commande enregistrée")],
  routes: storefront({
    name: "Les Casiers de la Ferme",
    locale: "fr-FR",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<p>Retrait au casier 7, règlement sur place.</p><form method="post" action="/panier/valider"><button>Valider mon panier</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /panier/valider": () => s.order("Commande enregistrée"),
    }),
  }),
};
