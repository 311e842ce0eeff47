import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "lap-pad": ["Weighted Lap Pad", 48], wrap: ["Weighted Shoulder Wrap", 56] },
    { options: { weight: ["3 lb", "5 lb", "7 lb"] }, soldOut: ["3 lb"] },
  ),
  solution: [
    "button:has-text('Quick view')",
    "label:has-text('5 lb')",
    "button:has-text('Add to bag')",
    "button:has-text('Continue to checkout')",
    "button:has-text('Continue as guest')",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/cart",
      add: "/store/cart/items",
      checkout: "/store/checkout",
      order: "/store/orders",
    }),
    "GET /*": () => page({ title: "Quietude", lang: "en", css: "", head: APP }),
  }),
};
