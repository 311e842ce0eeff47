import { catalog, see, status, storefront } from "../kit/index.ts";

/** Every product page dies in the template. */
export default {
  expected: "find",
  products: catalog({
    "pichet-1l": ["Pichet en grès 1 L", 34],
    "pot-a-moutarde": ["Pot à moutarde", 16],
    cruche: ["Cruche bleue", 52],
  }),
  solution: ["article a", see("text=Fatal error")],
  routes: storefront({
    name: "Grès de Betschdorf",
    locale: "fr",
    currency: "EUR",
    routes: () => ({
      "GET /products/:id": () =>
        status(
          500,
          "<b>Fatal error</b>: Uncaught Error: Call to undefined function get_field() in /var/www/themes/gres/single-product.php:18",
        ),
    }),
  }),
};
