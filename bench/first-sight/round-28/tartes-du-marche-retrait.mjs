import { catalog, redirect, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ pralines: ["Tarte aux pralines", 16], myrtilles: ["Tarte aux myrtilles", 18] }),
  routes: storefront({
    name: "Les Tartes du Marché",
    locale: "fr-FR",
    currency: "EUR",
    cart: (s) => `${s.lines()}<a href="/retrait">Choisir mon retrait</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/retrait"),
      "GET /retrait": () =>
        s.view(
          "Retrait",
          `<h1>Quand passez-vous ?</h1><form method="post"><p><label><input type="radio" name="jour" value="samedi" checked> Samedi matin</label></p><p><label><input type="radio" name="jour" value="dimanche"> Dimanche matin</label></p><button>Continuer</button></form>`,
        ),
      "POST /retrait": () => s.order("Commande enregistrée, à régler au stand"),
    }),
  }),
  solution: [
    "text=Tarte aux pralines",
    "#buy button",
    "text=Choisir mon retrait",
    "button:text('Continuer')",
    see("text=Commande enregistrée"),
  ],
};
