// Error: after a plug-in's update, every product's page answers 500, while the cached lists still show.
import { catalog, page, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=critical error")],
  products: catalog({
    fender: ["Ribbed Fender 60 cm", 34],
    shackle: ["Stainless Bow Shackle", 7.5],
    line: ["Mooring Line 10 m", 29],
  }),
  routes: storefront({
    name: "Harbour Chandlery",
    locale: "en-IE",
    currency: "EUR",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { list: "/product-category/deck/", product: "/product/:id/", cart: "/basket/" },
    routes: () => ({
      "GET /product/:id/": () =>
        status(
          500,
          page({
            title: "Error",
            css: "",
            body: `<div class="wp-die-message"><p>There has been a critical error on this website.</p></div>`,
          }),
        ),
    }),
  }),
};
