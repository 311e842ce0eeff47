import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "apple-spice": ["Apple Spice Oats, 14 sachets", 22] },
    { options: { plan: ["subscription", "once"], sweetness: ["Unsweetened", "Lightly sweet"] } },
  ),
  solution: [
    "label:has-text('One-time')",
    "[role=combobox]",
    "[role=option]:has-text('Lightly')",
    "button:has-text('Add to cart')",
    "button:has-text('Checkout')",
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
    "GET /*": () => page({ title: "Morning Glory Oats", lang: "en", css: "", head: APP }),
  }),
};
