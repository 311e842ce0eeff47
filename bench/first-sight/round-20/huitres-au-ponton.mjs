// Click and collect: choosing a time in the cart confirms the order, with no further button.
import { catalog, each, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".bourriche a", "#buy button", "[name=creneau]", see("text=Commande confirmée")],
  products: catalog({ "fines-n3": ["Fines de claire n°3", 14], "speciales-n2": ["Spéciales n°2", 19] }),
  routes: storefront({
    name: "Le Ponton",
    locale: "fr-FR",
    currency: "EUR",
    paths: { product: "/huitres/:id", cart: "/panier" },
    card: (p, s) =>
      `<div class="bourriche"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)} la douzaine</p></div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/panier/creneau" onchange="this.submit()"><fieldset><legend>Choisissez un créneau de retrait pour continuer</legend>${each(["Samedi 9 h", "Samedi 11 h", "Dimanche 10 h"], (c) => `<p><label><input type="radio" name="creneau" value="${c}"> ${c}</label></p>`)}</fieldset></form>`,
    routes: (s) => ({
      "GET /checkout": () => s.cartPage(),
      "POST /panier/creneau": () => s.order("Commande confirmée"),
    }),
  }),
};
