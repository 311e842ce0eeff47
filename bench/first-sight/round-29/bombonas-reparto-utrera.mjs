import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ butano: ["Bombona de butano 12,5 kg", 16.5], propano: ["Bombona de propano 11 kg", 14.6] }),
  solution: ["article a", "#buy button", "text=Tramitar pedido", ".swal2-confirm", see("text=Pedido registrado")],
  routes: storefront({
    name: "Reparto Utrera",
    locale: "es-ES",
    currency: "EUR",
    head: APP,
    cart: (site) => `${site.lines()}<button id="tramitar">Tramitar pedido</button>`,
    routes: ({ shop }) => ({
      "POST /reparto": () => shop.order({ numero: 1001 }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
