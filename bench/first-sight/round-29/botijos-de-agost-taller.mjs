import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({
    blanco: ["Botijo blanco de verano", 19],
    gallo: ["Botijo de gallo", 29],
    nevera: ["Botijo de nevera", 16],
  }),
  solution: ["article a", see("text=The requested URL was not found")],
  routes: storefront({
    name: "Alfarería de Agost",
    locale: "es-ES",
    currency: "EUR",
    paths: { product: "/producto/:id/" },
    routes: () => ({
      "GET /producto/:id/": () =>
        status(
          404,
          "<title>404 Not Found</title><h1>Not Found</h1><p>The requested URL was not found on this server.</p>",
        ),
    }),
  }),
};
