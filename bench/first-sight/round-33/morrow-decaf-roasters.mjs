import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      nightcap: ["Nightcap Decaf", 17],
      "late-shift": ["Late Shift Half-caf", 18],
      lullaby: ["Lullaby Sugarcane Decaf", 19],
    },
    { options: { grind: ["Whole bean", "Filter", "Espresso"] } },
  ),
  solution: [
    "text=Maybe later",
    "a:has-text('Nightcap')",
    "label:has-text('Filter')",
    "button:has-text('Add to bag')",
    "text=Go to checkout",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/cart",
      add: "/store/cart/items",
      checkout: "/store/checkout",
      order: "/store/orders",
    }),
    "POST /newsletter": () => shop.sent("newsletter", {}),
    "GET /*": () => page({ title: "Morrow Decaf", lang: "en", head: APP, css: "" }),
  }),
};
