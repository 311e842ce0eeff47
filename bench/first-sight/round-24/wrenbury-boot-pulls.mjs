import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ brass: ["Brass Boot Pulls", 19], horn: ["Horn Boot Pulls", 27], hook: ["Button Hook", 9] }),
  solution: ["article a", see("text=critical error")],
  routes: storefront({
    name: "Wrenbury Saddlery",
    locale: "en-GB",
    currency: "GBP",
    routes: () => ({
      "GET /products/:id": () =>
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
