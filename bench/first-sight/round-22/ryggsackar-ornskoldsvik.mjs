// A Vuetify shop with volume chips, a cart drawer and a cookie sheet; cart and form share the checkout page.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Endast nödvändiga",
    "a.v-card",
    ".v-chip:has-text('28 L')",
    "button:has-text('Köp')",
    ".v-navigation-drawer--active >> text=Till kassan",
    see("[name=postnummer]"),
  ],
  products: catalog(
    { skule: ["Skule dagsryggsäck", 1195], ulvon: ["Ulvön rolltop", 1495] },
    { options: { volym: ["20 L", "28 L"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/artiklar",
      cart: "/api/selection",
      add: "/api/selection/items",
      checkout: "/api/selection/payment-methods",
      order: "/api/payment",
    }),
    "GET /*": () => page({ title: "Höga Kusten Ryggsäckar", lang: "sv", head: APP }),
  }),
};
