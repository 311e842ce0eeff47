import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "ridge-30": ["Ridge 30° Quilt", 279], "col-20": ["Col 20° Quilt", 329], "summer-45": ["Summer 45° Quilt", 199] },
    { options: { length: ["Short", "Regular", "Long"] }, soldOut: ["Short"] },
  ),
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "li:has-text('Regular')",
    "text=Add to cart",
    ".MuiDrawer-root >> text=Checkout",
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
    "GET /*": () => page({ title: "Kestrel Quilts", lang: "en", head: APP, css: "" }),
  }),
};
