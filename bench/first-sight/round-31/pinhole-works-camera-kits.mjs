import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "birch-120": ["Birch Pinhole Kit, 120 film", 72], "can-cam": ["Solargraphy Can Set", 24] },
    { options: { aperture: ["0.2 mm", "0.3 mm"] } },
  ),
  solution: [
    "a:has-text('Birch')",
    "md-outlined-select",
    "md-select-option:has-text('0.3')",
    "md-filled-button",
    "md-filled-button:has-text('Check out')",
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
    "GET /*": () => page({ title: "Pinhole Works", lang: "en", css: "", head: APP }),
  }),
};
