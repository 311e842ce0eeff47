import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { traineau: ["Pelle-traîneau en aluminium", 94], grattoir: ["Grattoir de toit", 68] },
    { options: { largeur: ["22 po", "26 po"] } },
  ),
  solution: [
    "button:has-text('Non merci')",
    "main a",
    ".largeur__control",
    ".largeur__option:has-text('26')",
    "button:has-text('Ajouter au panier')",
    see(".Toastify__toast--success"),
    "header a:has-text('Panier')",
    "a:has-text('Passer à la caisse')",
    see("[name=courriel]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Pelles du Saguenay", lang: "fr-CA", css: "", head: APP }),
  }),
};
