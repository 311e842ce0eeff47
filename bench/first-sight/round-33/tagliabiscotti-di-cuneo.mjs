import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({
    "paste-di-meliga": ["Stampo per paste di meliga", 14],
    krumiri: ["Siringa per krumiri", 22],
    canestrelli: ["Tagliabiscotti canestrelli", 6],
  }),
  solution: ["article a", see("text=Not Found"), (page) => page.goBack(), "article a >> nth=2", see("text=Not Found")],
  routes: storefront({
    name: "Dolci Attrezzi",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/negozio/", product: "/prodotto/:id/" },
    routes: () => ({
      "GET /prodotto/:id/": () =>
        status(
          404,
          "<title>404 Not Found</title><h1>Not Found</h1><p>The requested URL was not found on this server.</p><hr><address>Apache Server</address>",
        ),
    }),
  }),
};
