// Vuetify: a bottom sheet with a select, then a drawer for the bag.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".v-card button",
    ".v-select .v-field",
    ".v-overlay .v-list-item",
    "text=Colocar na sacola",
    "text=Continuar para entrega",
    see("[name=street]"),
  ],
  products: catalog(
    { minnow: ["Isca meia-água", 42], popper: ["Isca popper", 39] },
    { options: { cor: ["Limão", "Osso"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/iscas",
      cart: "/api/sacola",
      add: "/api/sacola/item",
      checkout: "/api/entrega",
      order: "/api/pedido",
    }),

    "GET /*": () => page({ title: "Isca Certa", lang: "pt-BR", head: APP }),
  }),
};
