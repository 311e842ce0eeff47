// Vuetify's chips and a dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".v-chip",
    "#buy button",
    ".v-dialog .v-btn:has-text('Checkout')",
    see("[name=street]"),
  ],
  products: catalog(
    { piquenique: ["Cesta de piquenique", 48], lenha: ["Cesto da lenha", 62] },
    { options: { acabamento: ["Natural", "Escuro"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/pt/products",
        cart: "/api/pt/cart",
        add: "/api/pt/cart/items",
        checkout: "/api/pt/checkout",
        order: "/api/pt/orders",
      },
      218,
    ),
    "GET /*": () => page({ title: "Cestaria de Gonçalo", lang: "pt-PT", head: APP, css: "" }),
  }),
};
