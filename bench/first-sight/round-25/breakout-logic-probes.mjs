import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ probe: ["Logic Probe", 24], clips: ["Test Clip Set", 11], shifter: ["Level Shifter", 6] }),
  solution: [
    "bench-shop a.card",
    "md-filled-button",
    'md-filled-button:has-text("Checkout")',
    see("md-outlined-text-field"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/data/parts",
      cart: "/data/cart",
      add: "/data/cart/add",
      checkout: "/data/checkout",
      order: "/data/order",
    }),

    "GET /*": () => page({ title: "Breakout Bench", lang: "en", head: APP, css: "" }),
  }),
};
