// Validating the basket books it for collection.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "text=Valider mon panier",
    see("text=#1001"),
  ],
  products: catalog({ "tourte-de-seigle": ["Tourte de seigle", 6.5], brioche: ["Brioche", 8] }),
  routes: storefront({
    name: "Fournil des Halles",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/pains", product: "/pains/:id", add: "/panier/lignes", cart: "/panier", checkout: "/coordonnees" },
    cart: (s) =>
      `${s.lines()}<form method="post" action="/panier/valider"><input type="hidden" name="creneau" value="demain-8h"><p>Retrait demain dès 8 h, règlement sur place.</p><button>Valider mon panier</button></form>`,
    routes: (s) => ({ "POST /panier/valider": () => s.order("Commande enregistrée") }),
  }),
};
