// Ariakit's select and dialog, with Framer Motion fading each page in.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[role=combobox]",
    "[role=option]:has-text('ISO')",
    "text=Add to cart",
    "[role=dialog] a",
    see("[name=street]"),
  ],
  products: catalog(
    { olive: ["Olive PBT Set", 79], slate: ["Slate PBT Set", 69] },
    { options: { layout: ["ANSI", "ISO"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/sets",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/checkout/confirm",
    }),

    "GET /*": () => page({ title: "Keycap Foundry", lang: "en-US", head: APP, css: "" }),
  }),
};
