// Error: the database is down behind a cached front page, and all else answers 503.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=Service Unavailable")],
  products: catalog({ cascades: ["North Cascades Trail Map", 14], olympic: ["Olympic Coast Map", 14] }),
  routes: storefront({
    name: "Contour Trail Maps",
    locale: "en-US",
    currency: "USD",
    routes: () =>
      Object.fromEntries(
        ["/shop", "/search", "/products/:id", "/cart"].map((path) => [
          `GET ${path}`,
          () => status(503, "<h1>Service Unavailable</h1><p>Error establishing a database connection</p>"),
        ]),
      ),
  }),
};
