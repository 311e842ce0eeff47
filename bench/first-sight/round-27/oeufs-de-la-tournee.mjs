import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    six: ["Boîte de 6 œufs", 2.9],
    douze: ["Boîte de 12 œufs", 5.4],
    plateau: ["Plateau de 30", 12],
  }),
  solution: ["article a", "#buy button", "main form button", see("text=#1001")],
  routes: storefront({
    name: "Les Œufs de la Tournée",
    locale: "fr-FR",
    currency: "EUR",
    cart: (site) =>
      `${site.lines()}<p>Tournée du mardi, règlement au livreur.</p><form method="post" action="/cart"><button name="etape" value="2">Valider mon panier</button></form>`,
    routes: (site) => ({
      "POST /cart": () => site.order("Commande enregistrée"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
