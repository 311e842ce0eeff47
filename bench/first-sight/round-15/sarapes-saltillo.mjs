// A PrimeVue shop whose products open in a quick-view dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Ver detalle",
    ".p-select",
    ".p-select-option",
    "text=Agregar al carrito",
    "text=Iniciar compra",
    see("[name=colonia]"),
  ],
  products: catalog(
    { diamante: ["Sarape Diamante", 1890], atardecer: ["Sarape Atardecer", 1450] },
    { options: { medida: ["Individual", "Matrimonial"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/productos",
      cart: "/api/carrito",
      add: "/api/carrito/partidas",
      checkout: "/api/envio",
      order: "/api/pedidos",
    }),
    "GET /": () => page({ title: "Sarapes de Saltillo", lang: "es-MX", css: "", head: APP }),
  }),
};
