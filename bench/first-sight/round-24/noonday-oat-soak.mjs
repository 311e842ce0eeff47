import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { oat: ["Oat Milk Soak", 26], salt: ["Mineral Salt Soak", 24], rose: ["Rose Clay Soak", 28] },
    { options: { plan: ["monthly", "once"] } },
  ),
  solution: [
    "main a",
    "text=One-time purchase",
    "text=Add to ritual",
    ".chakra-modal__footer a",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Noonday", lang: "en-US", head: APP, css: "" }),
  }),
};
