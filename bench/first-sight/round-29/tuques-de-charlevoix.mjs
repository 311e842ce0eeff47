import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pompon: ["Tuque à pompon", 42], marin: ["Tuque de marin", 36], cachecou: ["Cache-cou en alpaga", 48] },
    { options: { taille: ["Enfant", "Adulte"] } },
  ),
  solution: [
    "text=Tuque à pompon",
    ".v-chip:has-text('Adulte')",
    "text=Ajouter au panier",
    "text=Passer à la caisse",
    see("[name=adresse]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      330,
    ),
    "GET /*": () => page({ title: "Tuques de Charlevoix", lang: "fr-CA", head: APP }),
  }),
};
