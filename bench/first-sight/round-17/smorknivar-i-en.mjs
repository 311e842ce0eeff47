// Vuetify with Vue Router: the cart and the checkout are one page.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".v-card",
    ".v-select",
    ".v-overlay .v-list-item",
    "button:has-text('Köp')",
    ".v-snackbar a",
    see("[name=postnummer]"),
  ],
  products: catalog(
    { smorkniv: ["Smörkniv i en", 89], ostbricka: ["Ostbricka i björk", 349] },
    { options: { yta: ["Obehandlad", "Oljad"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/backend/artiklar",
      cart: "/backend/varukorg",
      add: "/backend/varukorg",
      checkout: "/backend/kassa",
      order: "/backend/kop",
    }),
    "GET /*": () => page({ title: "Enslöjd", lang: "sv", head: stylesheet("vuetify/dist/vuetify.min.css") + APP }),
  }),
};
