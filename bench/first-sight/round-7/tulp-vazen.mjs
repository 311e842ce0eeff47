// The cart API answers 200 with a GraphQL error, which a Notyf toast reports.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", see(".notyf__toast--error")],
  products: catalog({ piramide: ["Tulpenpiramide", 89], bol: ["Bolvaas", 34] }),
  routes: storefront({
    name: "Tulpenvaas",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    paths: { add: "/api/graphql" },
    routes: (s) => ({
      "POST /api/graphql": ({ data }) =>
        s.shop.dropAdd(data.id, { data: null, errors: [{ message: "Internal server error" }] }),
    }),
  }),
};
