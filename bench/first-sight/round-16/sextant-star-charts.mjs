// A Lit app in one shadow root, with Material Web controls and a required dedication.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.chart",
    (tab) => tab.locator("#dedication input").fill("For Ada"),
    "md-filled-button",
    "md-dialog md-filled-button",
    see("[name=postal]"),
  ],
  products: catalog(
    { northern: ["Northern Sky Print", 45], southern: ["Southern Sky Print", 45] },
    { options: { dedication: [] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/data/charts",
      cart: "/data/cart",
      add: "/data/cart/add",
      checkout: "/data/checkout",
      order: "/data/order",
    }),
    "GET /*": () => page({ title: "Sextant Star Charts", css: "", head: APP, body: "<sextant-shop></sextant-shop>" }),
  }),
};
