import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { assam: ["Breakfast Assam", 15], sencha: ["Spring Sencha", 19], mint: ["Garden Mint", 12] },
    { options: { plan: ["subscription", "once"], size: ["50 g", "100 g"] } },
  ),
  solution: [
    "article a",
    "text=One-time purchase",
    "button:has-text('Add')",
    "button:has-text('Go to checkout')",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/products",
        cart: "/store/cart",
        add: "/store/cart/items",
        checkout: "/store/checkout",
        order: "/store/orders",
      },
      160,
    ),
    "GET /*": () => page({ title: "Morningside Tea", lang: "en-US", head: APP, css: "" }),
  }),
};
