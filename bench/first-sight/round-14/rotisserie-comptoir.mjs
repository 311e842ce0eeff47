// Orders: going on as a guest issues a counter ticket, to be paid on collection.
import { catalog, picture, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".plat a", "#buy button", "a:text-is('Commander')", "#invite"],
  products: catalog({ poulet: ["Poulet fermier rôti", 16], "pommes-grenaille": ["Pommes grenaille", 5] }),
  routes: storefront({
    name: "Rôtisserie du Marché",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/carte", product: "/carte/:id", cart: "/panier", checkout: "/identification" },
    card: (p, s) =>
      `<section class="plat"><h3><a href="${s.link(p)}">${p.name}</a></h3>${picture(p, 170)}<i>${s.price(p.price)}</i></section>`,
    routes: (s) => ({
      "GET /identification": () =>
        s.view(
          "Identification",
          '<h1>Identification</h1><form method="post" action="/connexion"><input type="email" name="email" placeholder="E-mail"> <input type="password" name="mdp" placeholder="Mot de passe"> <button>Se connecter</button></form><p>ou</p><form method="post" action="/identification"><button id="invite">Continuer en tant qu’invité</button></form>',
        ),
      "POST /connexion": () => s.shop.sent("sign-in", redirect("/identification")),
      "POST /identification": () => s.order("Commande en préparation, ticket"),
    }),
  }),
};
