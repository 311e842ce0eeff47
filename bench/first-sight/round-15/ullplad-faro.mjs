// A Vuetify shop with a colour select and a temporary drawer.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.v-card",
    ".v-select",
    ".v-list-item:has-text('Ljung')",
    "button:has-text('Köp')",
    "text=Till kassan",
    see("[name=postnummer]"),
  ],
  products: catalog(
    { rauk: ["Ullpläd Rauk", 1295], langhammars: ["Ullpläd Langhammars", 1495] },
    { options: { farg: ["Kalksten", "Ljung"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/artiklar",
      cart: "/api/selection",
      add: "/api/selection/items",
      checkout: "/api/selection/payment-fields",
      order: "/api/selection/payment",
    }),
    "GET /*": () => page({ title: "Fårö Ull", lang: "sv", head: stylesheet("vuetify/dist/vuetify.min.css") + APP }),
  }),
};
