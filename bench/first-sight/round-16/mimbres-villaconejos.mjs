// A Naive UI shop that keeps the basket in the browser and syncs it to the server.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".n-card a",
    ".n-select",
    ".n-base-select-option:has-text('Mediana')",
    "text=Añadir al carrito",
    "text=Realizar pedido",
    see("[placeholder='Código postal']"),
  ],
  products: catalog(
    { lenera: ["Leñera de mimbre", 46], setera: ["Cesta setera", 29] },
    { options: { talla: ["Pequeña", "Mediana", "Grande"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/articulos",
      cart: "/api/carrito",
      add: "/api/carrito/sincronizar",
      checkout: "/api/envio",
      order: "/api/pedidos",
    }),
    "GET /*": () => page({ title: "Mimbres de Villaconejos", lang: "es", css: "", head: APP }),
  }),
};
