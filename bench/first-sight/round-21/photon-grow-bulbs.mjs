// A Mantine app on hash routes, with chips for the fitting and a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=View details",
    ".mantine-Chip-label",
    "text=Add to basket",
    "text=Go to checkout",
    see("[name=postcode]"),
  ],
  products: catalog(
    { "sprout-12w": ["Sprout 12 W Bulb", 18], "canopy-24w": ["Canopy 24 W Bulb", 32] },
    { options: { fitting: ["E27", "B22"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/rest/bulbs",
      cart: "/rest/basket",
      add: "/rest/basket",
      checkout: "/rest/delivery",
      order: "/rest/purchase",
    }),
    "GET /": () => page({ title: "Photon grow bulbs", head: APP }),
  }),
};
