import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { cube: ["Compression Cube", 24], shoe: ["Shoe Pouch", 18], fold: ["Shirt Folder", 32] },
    { options: { size: ["Small", "Medium", "Large"] } },
  ),
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "li[data-value=Medium]",
    "text=Add to cart",
    "text=Go to checkout",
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

    "GET /*": () => page({ title: "Stratus Travel", lang: "en-US", head: APP, css: "" }),
  }),
};
