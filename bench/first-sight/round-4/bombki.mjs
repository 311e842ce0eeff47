// Error: the list is cached, and every product page answers 500.
import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=błąd krytyczny")],
  products: catalog({ gil: ["Bombka Gil", 39], szyszka: ["Bombka Szyszka", 24] }),
  routes: storefront({
    name: "Fabryka Bombek",
    locale: "pl-PL",
    currency: "PLN",
    paths: { product: "/produkt/:id/" },
    routes: () => ({
      "GET /produkt/:id/": () =>
        status(500, page({ title: "Błąd", lang: "pl", body: "<p>W witrynie wystąpił błąd krytyczny.</p>" })),
    }),
  }),
};
