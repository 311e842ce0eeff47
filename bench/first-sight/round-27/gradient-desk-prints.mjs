import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { dune: ["Dune Study", 45], tide: ["Tide Lines", 45], ridge: ["Ridge at Dusk", 55] },
    { options: { format: ["8 × 10", "12 × 16", "18 × 24"] } },
  ),
  solution: [
    "article a",
    "[role=combobox]",
    "[role=option]",
    "text=Add to cart",
    "text=Continue to checkout",
    see("input[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/shop/products",
        cart: "/api/shop/cart",
        add: "/api/shop/cart/items",
        checkout: "/api/shop/checkout",
        order: "/api/shop/orders",
      },
      320,
    ),
    "GET /*": () => page({ title: "Gradient Editions", lang: "en-US", head: APP, css: "" }),
  }),
};
