// A shadcn-like page: a Radix select on each card, and a Vaul sheet for the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["[role=combobox]", "[role=option]", "text=Agregar", "text=Iniciar compra", see("[name=street]")],
  products: catalog(
    { pico: ["Bombilla pico de loro", 18500], chata: ["Bombilla chata", 12000] },
    { options: { material: ["Alpaca", "Acero"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/productos",
      cart: "/api/carrito",
      add: "/api/carrito/items",
      checkout: "/api/compra",
      order: "/api/compra/pagar",
    }),

    "GET /*": () => page({ title: "Bombillas del Plata", lang: "es-AR", head: APP, css: "" }),
  }),
};
