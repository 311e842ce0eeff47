// A Chakra app with a cookie bar and a protection plan offered before the cart.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".chakra-linkbox__overlay",
    "text=Add to Cart",
    "text=No thanks",
    "text=Secure checkout",
    see("[name=zip]"),
  ],
  products: [
    ...catalog({ "ws-200": ["WS-200 Backyard Station", 229], "rg-10": ["RG-10 Rain Gauge", 49] }),
    { id: "care", name: "2-year protection", price: 19, extra: true },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v1/skus",
      cart: "/api/v1/cart",
      add: "/api/v1/cart",
      checkout: "/api/v1/checkout",
      order: "/api/v1/orders",
    }),
    "GET /*": () => page({ title: "Isobar Instruments", head: APP }),
  }),
};
