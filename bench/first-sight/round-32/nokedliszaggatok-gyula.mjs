import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { kocsis: ["Kocsis nokedliszaggató", 3490], kerek: ["Kerek szaggató", 2790], csiga: ["Csigatészta-borda", 1990] },
    { options: { anyag: ["Rozsdamentes", "Zománcozott"] } },
  ),
  solution: [
    ".v-card",
    ".v-select",
    ".v-list-item:has-text('Rozsdamentes')",
    "button:has-text('Kosárba')",
    "text=Megnézem",
    "text=Tovább a pénztárhoz",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Gyulai Konyhabolt", lang: "hu", head: APP }),
  }),
};
