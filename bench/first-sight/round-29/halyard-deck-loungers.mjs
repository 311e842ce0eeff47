import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { sling: ["Teak Sling Chair", 189], steamer: ["Steamer Lounger", 420], stool: ["Folding Deck Stool", 75] },
    { options: { canvas: ["Navy stripe", "Ecru", "Rust"] } },
  ),
  solution: [
    "text=Teak Sling Chair",
    "[role=combobox]",
    "[role=option]:has-text('Ecru')",
    "text=Add to cart",
    "text=Secure checkout",
    see("[name=address]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      339,
    ),
    "GET /*": () => page({ title: "Halyard Outdoor", lang: "en", head: APP, css: "" }),
  }),
};
