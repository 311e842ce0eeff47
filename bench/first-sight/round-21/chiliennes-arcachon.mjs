// Vuetify: a country dialog on the first visit, a select for the canvas and a side cart.
import { APP, catalog, jsonApi, page, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Rester sur le site France",
    "a.v-card",
    ".v-select",
    ".v-overlay .v-list-item",
    "text=Je l’ajoute au panier",
    "text=Valider mon panier",
    see("[name=cp]"),
  ],
  products: catalog(
    { "chilienne-pyla": ["Chilienne Pyla", 89], "transat-ferret": ["Transat Ferret", 139] },
    { options: { toile: ["Rayé bleu", "Écru"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/shop/products",
      cart: "/api/v2/shop/orders/tk81",
      add: "/api/v2/shop/orders/tk81/items",
      checkout: "/api/v2/shop/countries",
      order: "/api/v2/shop/orders/tk81/complete",
    }),
    "GET /*": () =>
      page({
        title: "Chiliennes du Bassin",
        lang: "fr",
        head:
          stylesheet("vuetify/dist/vuetify.min.css") +
          script("vue/dist/vue.global.prod.js") +
          script("vuetify/dist/vuetify.min.js") +
          APP,
      }),
  }),
};
