// No way on: in French, the checkout returns to the cart, as no carrier is set up.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Passer la commande", see("[role=alert]")],
  products: catalog({ azilal: ["Tapis Azilal 150×200", 420], kilim: ["Coussin kilim", 45] }),
  routes: storefront({
    name: "Tapis de l’Atlas",
    locale: "fr-BE",
    currency: "EUR",
    paths: { cart: "/panier", checkout: "/commande" },
    words: { checkout: "Passer la commande" },
    routes: (s) => ({
      "GET /commande": () => redirect("/panier?erreur=1"),
      "GET /panier": ({ data }) =>
        s.cartPage(
          data.erreur
            ? `<p role="alert">Aucun transporteur n’est disponible. Impossible de finaliser votre commande.</p>`
            : "",
        ),
    }),
  }),
};
