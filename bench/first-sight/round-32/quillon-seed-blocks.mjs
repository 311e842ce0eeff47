import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { mini: ["Mini 20 Blocker", 28], four: ["Four-Cell Blocker", 42], maxi: ["Maxi Blocker", 96] },
    { options: { pin: ["Seed pin", "Cubic pin"] } },
  ),
  solution: [
    "text=Got it",
    "text=Four-Cell Blocker",
    "label:has-text('Cubic pin')",
    "text=Add to basket",
    "text=Review basket",
    "text=Continue to delivery",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Quillon Soil Blockers", lang: "en", head: APP }),
  }),
};
