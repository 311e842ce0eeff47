import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pit: ["Pit Saw", 64], folding: ["Folding Snow Saw", 79], igloo: ["Igloo Saw", 88] },
    { options: { blade: ["35 cm", "50 cm"] } },
  ),
  solution: [
    "text=Pit Saw",
    "[role=combobox]",
    "[role=option]:has-text('50 cm')",
    "text=Add to cart",
    ".MuiDrawer-root >> text=Checkout",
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
    "GET /*": () => page({ title: "Halden Ridge", lang: "en", head: APP }),
  }),
};
