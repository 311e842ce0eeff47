import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { polonic: ["Polonic cioplit", 45], lingura: ["Lingură de mămăligă", 28] },
    { options: { lemn: ["Plop", "Salcie", "Tei"] } },
  ),
  solution: [
    ".v-card",
    ".v-chip:has-text('Tei')",
    "button:has-text('Adaugă în coș')",
    ".v-snackbar a",
    "a:has-text('Continuă')",
    see("[name=telefon]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Lingurarii din Băbeni", lang: "ro", css: "", head: APP }),
  }),
};
