import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ docena: ["Docena de huevos camperos", 4.2], bandeja: ["Bandeja de 30 huevos", 9.5] }),
  solution: ["h3", "#buy button", "#seguir", see("text=Pedido confirmado")],
  routes: storefront({
    name: "Huevos de la Vega",
    locale: "es-ES",
    currency: "EUR",
    paths: { cart: "/cesta" },
    head: APP,
    cart: (site) =>
      `${site.lines()}<p>Reparto del jueves, ruta 4.</p><a id="seguir" href="/pedido">Tramitar pedido</a>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/cesta"),
      "GET /pedido": () => redirect("/cesta"),
      "PUT /api/pedido": () => site.shop.order({ numero: 1001 }),
    }),
  }),
};
