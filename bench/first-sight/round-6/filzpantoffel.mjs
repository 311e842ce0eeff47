// The rewrite rules were lost in a move, so every product address is Apache's 404.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=Not Found")],
  products: catalog({ grau: ["Filzpantoffel grau", 35], rot: ["Filzpantoffel rot", 35] }),
  routes: storefront({
    name: "Filzerei Huber",
    locale: "de-DE",
    currency: "EUR",
    routes: () => ({
      "GET /products/:id": () =>
        status(
          404,
          "<title>404 Not Found</title><h1>Not Found</h1><p>The requested URL was not found on this server.</p>",
        ),
    }),
  }),
};
