// Chakra UI: a product opens in a modal, and one of them takes an engraving.
import { APP, fill, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=View details",
    fill("[name=engraving]", "R. Okafor"),
    "button:has-text('Add to cart')",
    "text=Check out now",
    see("[name=street]"),
  ],
  products: [
    { id: "named", name: "Engraved Wrist Slate", price: 34, options: { engraving: [] } },
    { id: "plain", name: "Pocket Slate", price: 16 },
  ],
  routes: (shop) => ({
    "GET /": () => page({ title: "Fathom Slates", head: APP }),
    ...jsonApi(shop, {
      catalog: "/v2/catalog",
      cart: "/v2/basket",
      add: "/v2/basket/lines",
      checkout: "/v2/basket/checkout",
      order: "/v2/orders",
    }),
  }),
};
