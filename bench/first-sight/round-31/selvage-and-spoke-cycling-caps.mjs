import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "three-panel": ["Three-panel Cotton Cap", 28], belgian: ["Belgian Winter Cap", 44] },
    { options: { color: ["Ochre", "Slate"], size: ["S/M", "L/XL"] } },
  ),
  solution: [
    "button:has-text('Decline')",
    "button:has-text('Shop')",
    "[role=menuitem]",
    "main a",
    "[role=radio][aria-label=Slate]",
    "button:has-text('Choose a size')",
    "[role=option]:has-text('L/XL')",
    "button:has-text('Add to bag')",
    "a:has-text('Checkout')",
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
    "GET /*": () => page({ title: "Selvage & Spoke", lang: "en", css: "", head: APP }),
  }),
};
