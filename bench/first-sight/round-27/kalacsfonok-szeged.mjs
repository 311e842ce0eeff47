import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({
    fonott: ["Fonott kalács forma", 5900],
    kuglof: ["Kuglófforma", 7400],
    oz: ["Őzgerincforma", 3900],
  }),
  solution: ["article a", "#buy button", "main a.button", see("h1:text('404')")],
  routes: storefront({
    name: "Szegedi Kalácsforma",
    locale: "hu-HU",
    currency: "HUF",
    paths: { cart: "/kosar", checkout: "/penztar" },
    routes: (site) => ({
      "GET /penztar": () => status(404, site.view("404", "<h1>404</h1><p>A keresett oldal nem található.</p>")),
    }),
  }),
};
