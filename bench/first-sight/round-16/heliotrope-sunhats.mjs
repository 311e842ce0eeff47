// A Mantine app with size chips, a basket drawer and a stepper checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".mantine-Card-root",
    "label:has-text('M/L')",
    "text=Add to basket",
    "text=Go to checkout",
    see("[autocomplete=email]"),
  ],
  products: catalog(
    { riviera: ["Riviera Wide Brim", 48], packable: ["Packable Fedora", 39] },
    { options: { size: ["S/M", "M/L"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/hats",
        cart: "/store/basket",
        add: "/store/basket/line-items",
        checkout: "/store/basket/checkout",
        order: "/store/basket/complete",
      },
      300,
    ),
    "GET /*": () => page({ title: "Heliotrope Hats", lang: "en-GB", head: APP }),
  }),
};
