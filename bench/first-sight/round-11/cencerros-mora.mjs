// The catalog's API is down, so the app lists nothing.
import { APP, catalog, jsonApi, page, see, status, wait } from "../kit/index.ts";

export default {
  expected: "find",
  scriptError: /status 503/,
  solution: [wait(1500), see("header a")],
  products: catalog({ grande: ["Cencerro grande", 34], esquila: ["Esquila", 12] }),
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
      218,
    ),
    "GET /api/products": () => status(503, { message: "Service Unavailable" }),
    "GET /api/products/:id": () => status(503, { message: "Service Unavailable" }),
    "GET /*": () => page({ title: "Cencerros Mora", lang: "es-ES", head: APP, css: "" }),
  }),
};
