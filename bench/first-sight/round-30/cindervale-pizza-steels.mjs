import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { square: ["Square Baking Steel", 89], round: ["Round Baking Steel", 79], griddle: ["Reversible Griddle", 139] },
    { options: { gauge: ["1/4 inch", "3/8 inch"] } },
  ),
  solution: [
    ".tile",
    "[role=combobox]",
    "[role=option]",
    "text=Add to bag",
    "button:text-is('Checkout')",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      327,
    ),
    "GET /*": () => page({ title: "Cindervale", lang: "en-US", head: APP, css: "" }),
  }),
};
