import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { static: ["Static Tee", 35], issue: ["Issue 04 Longsleeve", 45], toner: ["Toner Hoodie", 75] },
    { options: { size: ["S", "M", "L", "XL"] }, soldOut: ["S", "M"] },
  ),
  solution: [
    "main a",
    "button[role=combobox]",
    "[role=option]:has-text('XL')",
    "main button:text-is('Add')",
    "[data-vaul-drawer] button:has-text('Checkout')",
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

    "GET /*": () => page({ title: "OFFGRID", lang: "en-GB", head: APP, css: "" }),
  }),
};
