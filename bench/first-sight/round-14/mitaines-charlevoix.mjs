// A Vuetify app with chips for the size, a snackbar, and a dialog that offers a guest checkout.
import { APP, catalog, jsonApi, page, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.v-card",
    ".v-chip",
    "text=Ajouter au panier",
    ".v-snackbar a",
    "text=Passer à la caisse",
    "text=Continuer sans compte",
    see("[name=adresse]"),
  ],
  products: catalog(
    { "mitaines-alpaga": ["Mitaines en alpaga", 58], "mitaines-cuir": ["Mitaines en cuir", 92] },
    { options: { taille: ["Petit", "Moyen", "Grand"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/articles",
      cart: "/api/panier",
      add: "/api/panier/lignes",
      checkout: "/api/caisse",
      order: "/api/commandes",
    }),
    "GET /*": () =>
      page({
        title: "Mitaines Charlevoix",
        lang: "fr-CA",
        head:
          stylesheet("vuetify/dist/vuetify.min.css") +
          script("vue/dist/vue.global.prod.js") +
          script("vuetify/dist/vuetify.min.js") +
          APP,
      }),
  }),
};
