import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "sit-on-top": ["Sit-on-top Trolley", 89], folding: ["Folding Canoe Cart", 119] },
    { options: { wheels: ["Foam-filled", "Balloon"] } },
  ),
  solution: [
    ".MuiCard-root a",
    "[role=combobox]",
    "li:has-text('Balloon')",
    "button:has-text('Add to cart')",
    "a:has-text('Checkout')",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v1/products",
      cart: "/api/v1/cart",
      add: "/api/v1/cart/items",
      checkout: "/api/v1/checkout",
      order: "/api/v1/orders",
    }),
    "GET /*": () => page({ title: "Tidemark Kayak Trolleys", lang: "en", css: "", head: APP }),
  }),
};
