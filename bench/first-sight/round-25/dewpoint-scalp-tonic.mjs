import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog(
      { tonic: ["Rosemary Scalp Tonic", 28], brush: ["Scalp Brush", 14] },
      { options: { plan: ["monthly", "once"] } },
    ),
    { id: "travel", name: "Travel Mini", price: 8, extra: true },
  ],
  solution: [
    "main a",
    "text=One-time purchase",
    'button:has-text("Add to cart")',
    "text=Secure checkout",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/catalog",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/pay",
    }),

    "GET /*": () => page({ title: "Dewpoint", lang: "en", head: APP, css: "" }),
  }),
};
