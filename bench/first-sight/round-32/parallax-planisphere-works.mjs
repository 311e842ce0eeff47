import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pocket: ["Pocket Planisphere", 14], brass: ["Brass Planisphere", 85], glow: ["Glow Planisphere", 22] },
    { options: { latitude: ["35° N", "45° N", "35° S"] } },
  ),
  solution: [
    "text=Brass Planisphere",
    "md-outlined-select",
    "md-select-option:has-text('45° N')",
    "md-filled-button:has-text('Add to cart')",
    "md-text-button:has-text('Checkout')",
    see("md-outlined-text-field"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Parallax Works", lang: "en", head: APP }),
  }),
};
