import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { cork: ["Cork Bar Tape", 24], gel: ["Gel Bar Tape", 32], cotton: ["Cotton Bar Tape", 14] },
    { options: { color: ["Black", "Tan", "Celeste"] }, soldOut: ["Black"] },
  ),
  solution: [
    "article a",
    "[role=combobox]",
    "li[data-value=Tan]",
    "text=Add to cart",
    "button:text('Checkout')",
    see("input[name=email]"),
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
      120,
    ),
    "GET /*": () => page({ title: "Switchback", lang: "en-US", head: APP, css: "" }),
  }),
};
