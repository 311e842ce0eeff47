import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { poche: ["Chaufferette de poche", 34], duo: ["Chaufferettes rechargeables duo", 58] },
    { options: { couleur: ["Acier", "Cuivre"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Chaufferettes Rimouski", lang: "fr-CA", css: "", head: APP }),
  }),
  solution: [
    "text=Chaufferette de poche",
    ".v-chip:has-text('Cuivre')",
    "text=Ajouter au panier",
    "text=Voir le panier",
    "text=Passer à la caisse",
    see("[name=email]"),
  ],
};
