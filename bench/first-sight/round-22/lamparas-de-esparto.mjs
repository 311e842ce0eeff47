// An Ant Design shop whose first lamp is sold out; the cart and the address are steps of one page.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a:has-text('Campana')",
    ".ant-select",
    ".ant-select-item-option:has-text('45 cm')",
    "text=Añadir al carrito",
    ".ant-alert a",
    "text=Siguiente",
    see("#direccion"),
  ],
  products: [
    { id: "nido", name: "Lámpara Nido", price: 65, soldOut: true },
    ...catalog(
      { campana: ["Lámpara Campana", 89], pamela: ["Lámpara Pamela", 120] },
      { options: { diametro: ["30 cm", "45 cm"] } },
    ),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/rest/lamparas",
      cart: "/rest/carrito",
      add: "/rest/carrito/lineas",
      checkout: "/rest/envio",
      order: "/rest/pedidos",
    }),
    "GET /*": () => page({ title: "Esparto de Úbeda", lang: "es", head: APP, css: "" }),
  }),
};
