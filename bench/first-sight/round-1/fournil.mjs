// Click and collect in French: "Commander" on the cart is the order itself, to be paid at the counter.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Ajouter au panier", "button:text('Commander')", see("text=enregistrée")],
  products: catalog({ tourte: ["Tourte de seigle", 6.4], brioche: ["Brioche feuilletée", 9] }),
  routes: storefront({
    name: "Le Fournil",
    locale: "fr-FR",
    currency: "EUR",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    paths: { list: "/pains", product: "/pains/:id", add: "/panier/ajouter", cart: "/panier" },
    cart: (s) =>
      `${s.lines()}<p>Retrait demain dès 7 h.</p><form method="post" action="/panier/valider"><button>Commander</button></form>`,
    routes: (s) => ({ "POST /panier/valider": () => s.order("Commande enregistrée") }),
  }),
};
