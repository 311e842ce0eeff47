import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ desk: ["Desk Stands", 69], floor: ["Floor Stands", 189], pads: ["Isolation Pads", 25] }),
  solution: [see("text=couldn’t load"), "text=Try again", see("text=couldn’t load")],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /api/products": () => status(503, { error: "upstream_unavailable" }),
    "GET /api/products/:id": () => status(503, { error: "upstream_unavailable" }),
    "GET /*": () => page({ title: "Plinth Audio", lang: "en-US", head: APP, css: "" }),
  }),
};
