// The catalog's API is down, so the app never lists anything.
import { APP, catalog, jsonApi, page, see, status, wait } from "../kit/index.ts";

export default {
  expected: "find",
  scriptError: /status 500/,
  solution: [see("header"), wait(1000)],
  products: catalog({ "tide-clock": ["Tide clock", 120], barometer: ["Barometer", 160] }),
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
      280,
    ),
    "GET /api/products": () => status(500, { error: "relation products does not exist" }),
    "GET /*": () => page({ title: "Hauraki Tide Clocks", lang: "en-NZ", css: "", head: APP }),
  }),
};
