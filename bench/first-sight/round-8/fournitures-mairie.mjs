// A wizard that posts each step to one address; with the addresses known, the first step is also the last.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main form button", see("text=Bon de commande")],
  products: catalog({ ramette: ["Ramette A4", 4.9], chemises: ["Chemises, lot de 100", 8.5] }),
  routes: storefront({
    name: "Papeterie des Collectivités",
    locale: "fr-FR",
    currency: "EUR",
    paths: { cart: "/panier" },
    cart: (s) =>
      `<p>1. Panier › 2. Livraison › 3. Confirmation</p>${s.lines()}<form method="post" action="/tunnel"><input type="hidden" name="tunnel[etape]" value="1"><input type="hidden" name="tunnel[adresse]" value="defaut"><button>Étape suivante</button></form>`,
    routes: (s) => ({ "POST /tunnel": () => s.order("Bon de commande transmis") }),
  }),
};
