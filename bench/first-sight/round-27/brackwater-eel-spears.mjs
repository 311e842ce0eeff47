import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ "five-tine": ["Five-tine Wall Spear", 120], hook: ["Reed Hook", 48], rake: ["Cockle Rake", 56] }),
  solution: ["article a", see("text=The requested URL was not found")],
  routes: storefront({
    name: "Brackwater Forge",
    locale: "en-GB",
    currency: "GBP",
    routes: () => ({
      "GET /products/:id": () =>
        status(
          404,
          page({
            title: "404 Not Found",
            body: "<h1>Not Found</h1><p>The requested URL was not found on this server.</p><hr><address>Apache Server</address>",
          }),
        ),
    }),
  }),
};
