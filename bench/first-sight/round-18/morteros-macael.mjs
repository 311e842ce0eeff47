// Vuetify with hash routes and a chip group for the size.
import { APP, catalog, jsonApi, page, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".v-card", ".v-chip", "text=Añadir al carrito", "text=Realizar pedido", see("[name=direccion]")],
  products: catalog(
    { blanco: ["Mortero de mármol blanco", 38], gris: ["Mortero de mármol gris", 41] },
    { options: { diametro: ["14 cm", "18 cm"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/articulos",
      cart: "/api/carrito",
      add: "/api/carrito/lineas",
      checkout: "/api/envio",
      order: "/api/pedidos",
    }),
    "GET /": () =>
      page({ title: "Morteros de Macael", lang: "es", head: stylesheet("vuetify/dist/vuetify.min.css") + APP }),
  }),
};
