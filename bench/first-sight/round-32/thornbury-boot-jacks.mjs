import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({
    beetle: ["Beetle Boot Jack", 22],
    oak: ["Oak Boot Jack", 28],
    folding: ["Folding Boot Jack", 18],
  }),
  solution: ["article a", see("text=critical error")],
  routes: storefront({
    name: "Thornbury Country Goods",
    locale: "en-GB",
    currency: "GBP",
    paths: { product: "/product/:id/" },
    routes: () => ({
      "GET /product/:id/": () =>
        status(
          500,
          page({
            title: "Error",
            css: "",
            body: "<main><p>There has been a critical error on this website.</p></main>",
          }),
        ),
    }),
  }),
};
