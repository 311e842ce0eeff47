// Chakra UI: link overlays on cards, pots chosen by radios, a toast, and a bag that is a drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Shop all plants",
    "text=Bird’s Nest Fern",
    "text=Charcoal",
    "button:has-text('Add to bag')",
    "[aria-label='Open bag, 1 items']",
    "text=Secure checkout",
    see("[autocomplete=email]"),
  ],
  products: catalog(
    { "birds-nest": ["Bird’s Nest Fern", 42], hoya: ["Hoya Carnosa", 36], zz: ["ZZ Plant", 58] },
    { options: { pot: ["Stone", "Charcoal", "Clay"] }, soldOut: ["Stone"] },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/plants",
      cart: "/api/bag",
      add: "/api/bag/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Fern & Frond", head: APP }),
  }),
};
