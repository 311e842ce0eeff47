import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ fluted: ["Fluted Cake Stand", 54], tiered: ["Two-tier Stand", 78], dome: ["Glass Dome", 36] }),
  solution: ["h3", see("text=There has been a critical error")],
  routes: storefront({
    name: "Larchmont Table",
    locale: "en-US",
    currency: "USD",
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
