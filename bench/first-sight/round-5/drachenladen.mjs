// Every product page answers with a database error.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=SQLSTATE")],
  products: catalog({ delta: ["Deltadrachen", 39], matte: ["Lenkmatte", 69] }),
  routes: storefront({
    name: "Drachenladen",
    locale: "de-DE",
    currency: "EUR",
    routes: () => ({
      "GET /products/:id": () =>
        status(500, "<h1>500 Internal Server Error</h1><p>SQLSTATE[42S22]: Column not found</p>"),
    }),
  }),
};
