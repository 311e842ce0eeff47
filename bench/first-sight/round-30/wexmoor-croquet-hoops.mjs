import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ hoops: ["Cast Iron Hoops", 120], peg: ["Centre Peg", 18] }),
  solution: ["text=Shop the range", see("text=Error establishing")],
  routes: storefront({
    name: "Wexmoor Lawn Games",
    locale: "en-GB",
    currency: "GBP",
    home: () => `<h1>Summer starts on the lawn</h1><a href="/shop">Shop the range</a>`,
    routes: () =>
      Object.fromEntries(
        ["/shop", "/search", "/products/*"].map((path) => [
          `GET ${path}`,
          () =>
            status(500, page({ title: "Database Error", body: "<h1>Error establishing a database connection</h1>" })),
        ]),
      ),
  }),
};
