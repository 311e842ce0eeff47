// htmx: "Commander" on the cart reserves it for collection.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "button:text-is('Commander')", see("text=Commande enregistrée")],
  products: catalog({ petit: ["Petit panier de légumes", 14], oeufs: ["Douzaine d’œufs", 5] }),
  routes: storefront({
    name: "Paniers du Vexin",
    locale: "fr-FR",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) =>
      `${s.lines()}<p>Retrait jeudi, règlement sur place.</p><button hx-post="/retrait" hx-target="main">Commander</button>`,
    routes: (s) => ({ "POST /retrait": () => s.shop.order("<h1>Commande enregistrée</h1>") }),
  }),
};
