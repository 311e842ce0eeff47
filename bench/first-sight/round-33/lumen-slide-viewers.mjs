import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pocket: ["Pocket Slide Viewer", 24], daylight: ["Daylight Table Viewer", 59], stereo: ["Stereo Viewer", 82] },
    { options: { format: ["35 mm", "Medium format"] } },
  ),
  solution: [
    "a.item",
    "md-outlined-select",
    "md-select-option:has-text('35 mm')",
    "md-filled-button",
    "md-dialog >> text=View cart",
    "md-filled-button:has-text('Checkout')",
    see("md-outlined-text-field"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/data/products",
      cart: "/data/cart",
      add: "/data/cart/items",
      checkout: "/data/checkout",
      order: "/data/orders",
    }),
    "GET /*": () => page({ title: "Lumen Viewers", lang: "en", head: APP, css: "" }),
  }),
};
