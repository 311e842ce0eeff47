import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ bassine: ["Bassine à confiture 38 cm", 139], ecumoire: ["Écumoire en cuivre", 34] }),
  solution: ["article a", "#buy button", see("h1:has-text('419')")],
  routes: storefront({
    name: "Cuivres de Durfort",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: { list: "/boutique", product: "/boutique/:id", cart: "/panier", add: "/panier/ajouter" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<input type="hidden" name="_token" value=""><p>En stock, expédié sous 48 h</p><button>Ajouter au panier</button>`,
      ),
    routes: (site) => ({
      "POST /panier/ajouter": ({ data }) => site.shop.dropAdd(data.id, status(419, "<h1>419 | Page expirée</h1>")),
    }),
  }),
};
