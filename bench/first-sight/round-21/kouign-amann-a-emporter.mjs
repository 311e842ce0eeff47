// Choosing a collection time in the basket books the order, to be paid at the counter.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".gateau a", "#buy button", "text=10 h 30", see("text=Commande n°")],
  products: catalog({ "4-parts": ["Kouign-amann 4 parts", 12], "8-parts": ["Kouign-amann 8 parts", 21] }),
  routes: storefront({
    name: "Fournil de Ploaré",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/vitrine", product: "/vitrine/:id", cart: "/panier" },
    card: (p, s) =>
      `<div class="gateau"><a href="${s.link(p)}">${picture(p, 180)}<em>${p.name}</em></a> ${s.price(p.price)}</div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/panier/creneau" onchange="this.submit()"><fieldset><legend>Heure de retrait</legend>${each(["9 h 00", "10 h 30", "12 h 00"], (h) => `<label><input type="radio" name="creneau" value="${h}"> ${h}</label> `)}</fieldset></form>`,
    routes: (s) => ({
      "POST /panier/creneau": () => s.order("Commande n°"),
      "GET /checkout": () => redirect("/panier"),
    }),
  }),
};
