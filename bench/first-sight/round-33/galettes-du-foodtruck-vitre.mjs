import { catalog, optionTags, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    complete: ["Galette complète", 7.5],
    saucisse: ["Galette-saucisse", 4.5],
    caramel: ["Crêpe caramel", 4],
  }),
  solution: ["article a", "#buy button", "text=Valider mon panier", see("text=Ticket")],
  routes: storefront({
    name: "La Bilig Roulante",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/carte", product: "/carte/:id", cart: "/panier" },
    head: stylesheet("bulma/css/bulma.min.css"),
    cart: (s) =>
      `${s.lines()}<form method="post" action="/panier/valider"><p><label>Retrait <select name="heure">${optionTags(["12 h 00", "12 h 15", "12 h 30"])}</select></label></p><p>Règlement au camion.</p><button class="button is-link">Valider mon panier</button></form>`,
    routes: (s) => ({ "POST /panier/valider": () => s.order("Ticket"), "GET /checkout": () => redirect("/panier") }),
  }),
};
