// Product links are redirected to a new site, whose database is down.
import { catalog, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), see("text=Error al establecer")],
  products: catalog({ mohair: ["Manta de mohair", 160], bufanda: ["Bufanda", 55] }),
  routes: storefront({
    name: "Mantas del Oja",
    locale: "es-ES",
    currency: "EUR",
    routes: () => ({
      "GET /products/:id": ({ data }) => redirect(`/es/producto/${data.id}/`),
      "GET /es/producto/*": () => status(500, "<h1>Error al establecer una conexión con la base de datos</h1>"),
    }),
  }),
};
