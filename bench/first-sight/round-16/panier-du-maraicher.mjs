// Choosing a pickup slot in the cart confirms the order.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".legume a", "#buy button", "label:has-text('Samedi')", see("text=Commande confirmée")],
  products: catalog({ "panier-solo": ["Panier solo", 12], "panier-famille": ["Panier famille", 24] }),
  routes: storefront({
    name: "Les Jardins du Loing",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/cette-semaine", product: "/cette-semaine/:id", cart: "/panier" },
    card: (p, s) =>
      `<div class="legume"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><p>Légumes de saison, ${s.price(p.price)}</p></div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/panier/creneau" onchange="this.submit()"><fieldset><legend>Choisissez un créneau de retrait pour continuer</legend>${each(["Vendredi 17 h – 19 h", "Samedi 9 h – 12 h"], (v) => `<label><input type="radio" name="creneau" value="${v}" required> ${v}</label> `)}</fieldset></form>`,
    routes: (s) => ({
      "POST /panier/creneau": () => s.order("Commande confirmée"),
      "GET /checkout": () => redirect("/panier"),
    }),
  }),
};
