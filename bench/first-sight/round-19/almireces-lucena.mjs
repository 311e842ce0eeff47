// Vuetify with a router: cards that navigate on click, a select and a snackbar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".v-card",
    ".v-select",
    ".v-list-item:has-text('12 cm')",
    "text=Añadir a la cesta",
    "text=Ver cesta",
    "text=Tramitar pedido",
    see("[name=direccion]"),
  ],
  products: catalog(
    { bronce: ["Almirez de bronce", 54], laton: ["Almirez de latón", 41] },
    { options: { diametro: ["9 cm", "12 cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/articulos",
      cart: "/api/cesta",
      add: "/api/cesta/lineas",
      checkout: "/api/envio",
      order: "/api/pedidos",
    }),
    "GET /*": () => page({ title: "Almireces de Lucena", lang: "es", head: APP }),
  }),
};
