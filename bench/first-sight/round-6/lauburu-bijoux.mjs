// The page cache serves a stale form token, so every add is refused with 403.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see("text=Jeton")],
  products: catalog({ croix: ["Pendentif croix basque", 65], bague: ["Bague argent", 48] }),
  routes: storefront({
    name: "Bijoux Lauburu",
    locale: "fr-FR",
    currency: "EUR",
    buy: (p, s) => s.addForm(p, `<input type="hidden" name="token" value="4f1c9a"><button>Ajouter au panier</button>`),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(data.id, status(403, s.view("Erreur", "<h1>Jeton de sécurité invalide</h1>"))),
    }),
  }),
};
