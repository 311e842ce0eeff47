// No product: the catalog was unpublished, and every link leads to a page without one.
import { see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["text=Browse the collection", see("text=No products were found")],
  products: [],
  routes: storefront({
    name: "Oak & Iron",
    locale: "en-GB",
    currency: "GBP",
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    home: () =>
      `<h1>Furniture made to be handed down</h1><p>Tables and benches from our workshop.</p><a href="/shop" role="button">Browse the collection</a>`,
    list: () => "<p>No products were found matching your selection.</p>",
  }),
};
