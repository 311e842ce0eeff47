import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    tortilla: ["Bocadillo de tortilla", 4.5],
    lomo: ["Bocadillo de lomo", 5],
    calamares: ["Bocadillo de calamares", 5.5],
  }),
  solution: ["article a", "#buy button", "text=Tramitar pedido", ".swal2-confirm", see("text=Pedido 1001")],
  routes: storefront({
    name: "Bar El Polígono",
    locale: "es-ES",
    currency: "EUR",
    head: APP,
    cart: (s) => `${s.lines()}<button id="tramitar">Tramitar pedido</button>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /api/turno": () => s.shop.order({ numero: 1001 }),
    }),
  }),
};
