// Choosing a pick-up slot in the cart confirms the order.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".cagette a", "#buy button", "text=Jeudi 17 h", see("text=Commande confirmée")],
  products: catalog({ solo: ["Cagette solo", 11], famille: ["Cagette famille", 24] }),
  routes: storefront({
    name: "Les Cagettes du Jeudi",
    locale: "fr-FR",
    currency: "EUR",
    paths: { product: "/cagettes/:id", cart: "/panier" },
    card: (p, s) =>
      `<div class="cagette"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a>${s.price(p.price)}</div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/panier/creneau"><fieldset><legend>Choisissez un créneau pour continuer</legend>${each(["Jeudi 17 h", "Jeudi 19 h"], (c) => `<label><input type="radio" name="creneau" value="${c}" onchange="this.form.submit()"> ${c}</label>`)}</fieldset></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/panier"),
      "POST /panier/creneau": () => s.order("Commande confirmée"),
    }),
  }),
};
