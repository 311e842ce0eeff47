// A Lit app with Material Web controls, routed by the hash.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["a.kit", "md-filled-button", "md-dialog md-filled-button", see("md-outlined-text-field")],
  products: catalog({
    "blinky-badge": ["Blinky Badge Kit", 14],
    theremin: ["Pocket Theremin Kit", 39],
    "nixie-clock": ["Nixie Clock Kit", 129],
  }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/v1/kits",
      cart: "/v1/cart",
      add: "/v1/cart/lines",
      checkout: "/v1/checkout",
      order: "/v1/orders",
    }),
    "GET /": () => page({ title: "Solder Sprout", css: "", head: APP, body: "<kit-shop></kit-shop>" }),
  }),
};
