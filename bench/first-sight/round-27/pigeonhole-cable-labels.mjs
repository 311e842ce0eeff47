import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { flag: ["Flag Labels", 9], wrap: ["Wrap Labels", 11], heat: ["Heat-shrink Markers", 16] },
    { options: { pack: ["50 pack", "200 pack"] } },
  ),
  solution: [
    "article a",
    ".n-base-selection",
    ".n-base-select-option",
    "text=Add to cart",
    "text=Review and check out",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/v2/products",
        cart: "/v2/cart",
        add: "/v2/cart/items",
        checkout: "/v2/checkout",
        order: "/v2/orders",
      },
      240,
    ),
    "GET /*": () => page({ title: "Pigeonhole", lang: "en-US", head: APP, css: "" }),
  }),
};
