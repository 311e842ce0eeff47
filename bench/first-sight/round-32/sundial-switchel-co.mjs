import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    ginger: ["Ginger Switchel, 12 cans", 36],
    maple: ["Maple Switchel, 12 cans", 36],
    lime: ["Lime Switchel, 12 cans", 38],
  }),
  solution: [
    "text=Maybe later",
    "text=Ginger Switchel",
    "text=One-time purchase",
    "button:has-text('Add –')",
    "text=Checkout securely",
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
    "POST /api/subscribe": () => shop.sent("newsletter", {}),
    "GET /*": () => page({ title: "Sundial Switchel", lang: "en", head: APP }),
  }),
};
