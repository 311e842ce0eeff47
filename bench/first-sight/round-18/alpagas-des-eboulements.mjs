// Naive UI: radio buttons for the size, and steps from cart to address.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".n-radio-button", "text=Ajouter au panier", "text=Passer à la caisse", see("[name=codePostal]")],
  products: catalog({ alpaga: ["Mitaines en alpaga", 64] }, { options: { taille: ["P", "M", "G"] } }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/shop-api/produits",
        cart: "/shop-api/panier",
        add: "/shop-api/panier/articles",
        checkout: "/shop-api/caisse",
        order: "/shop-api/commandes",
      },
      400,
    ),
    "GET /": () => page({ title: "Mitaines de Charlevoix", lang: "fr-CA", head: APP, css: "" }),
  }),
};
