import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { field: ["Field Overshirt", 128], camp: ["Camp Shirt", 88], smock: ["Studio Smock", 112] },
    { options: { size: ["S", "M", "L"] }, soldOut: ["S"] },
  ),
  solution: [
    "article a",
    "[role=radio]:text-is('M')",
    "text=Add to bag",
    "button:text-is('Checkout')",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/storefront/products",
        cart: "/api/storefront/cart",
        add: "/api/storefront/cart/items",
        checkout: "/api/storefront/checkout",
        order: "/api/storefront/orders",
      },
      280,
    ),
    "GET /*": () => page({ title: "Paloma", lang: "en-US", head: APP, css: "" }),
  }),
};
