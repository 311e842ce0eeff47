import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    sucre: ["Fougasse au sucre", 7],
    olives: ["Fougasse aux olives", 4.5],
    grattons: ["Fougasse aux grattons", 5],
  }),
  solution: ["article a", "#buy button", "text=Samedi 9 h", see("text=Commande enregistrée")],
  routes: storefront({
    name: "Fournil des Remparts",
    locale: "fr-FR",
    currency: "EUR",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/retrait"><h2>Votre créneau de retrait</h2><p>Règlement au comptoir.</p>${each(["Samedi 9 h", "Samedi 11 h", "Dimanche 9 h"], (slot) => `<button name="creneau" value="${slot}">${slot}</button> `)}</form>`,
    routes: (s) => ({
      "POST /retrait": () => s.order("Commande enregistrée"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
