// A plugin kills every product page with WordPress's critical error.
import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=error crítico")],
  products: catalog({ lena: ["Cesto para leña", 46], pan: ["Panera", 15] }),
  routes: storefront({
    name: "Mimbres Villaconejos",
    locale: "es-ES",
    currency: "EUR",
    routes: () => ({
      "GET /products/:id": () =>
        status(
          500,
          page({
            title: "WordPress › Error",
            lang: "es",
            css: "",
            body: "<main><p>Ha habido un error crítico en esta web.</p></main>",
          }),
        ),
    }),
  }),
};
