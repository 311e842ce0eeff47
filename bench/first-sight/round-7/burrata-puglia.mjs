// A canonical rule and a slash rule send each product address round in a circle.
import { catalog, redirect, storefront, wait } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", wait(1000)],
  products: catalog({ burrata: ["Burrata", 6], caciocavallo: ["Caciocavallo", 19] }),
  routes: storefront({
    name: "Caseificio Murgia",
    locale: "it-IT",
    currency: "EUR",
    routes: (s) => ({
      "GET /products/:id": ({ product }) => redirect(`${s.link(product)}/`),
      "GET /products/:id/": ({ product }) => redirect(s.link(product)),
    }),
  }),
};
