// The catalog's API answers 503, and the app shows its error.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("[role=alert]")],
  products: catalog({ goat: ["Goat Pepper Sauce", 9], mango: ["Mango Fire", 8] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /api/products": () => status(503, { message: "upstream connect error" }),
    "GET /*": () => page({ title: "Cay Hot Sauce", lang: "en-US", head: APP, css: "" }),
  }),
};
