import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

/** "Valider mon panier" is a link whose script confirms the order for a known customer. */
export default {
  expected: "orders",
  products: catalog({ stere: ["Stère de hêtre 33 cm", 92], allumage: ["Filet de bois d’allumage", 7] }),
  solution: ["article a", "#buy button", "#valider", see("text=Commande enregistrée")],
  routes: storefront({
    name: "Scierie de Morez",
    locale: "fr",
    currency: "EUR",
    head: APP,
    cart: (s) =>
      `${s.lines()}<p>Livraison à votre adresse habituelle.</p><a id="valider" href="/checkout" data-method="post">Valider mon panier</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.order("Commande enregistrée"),
    }),
  }),
};
