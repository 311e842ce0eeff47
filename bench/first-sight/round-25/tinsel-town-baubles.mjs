import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ bauble: ["Mercury Glass Bauble", 12] }),
  solution: [see("text=couldn’t load"), "text=Try again", see("text=couldn’t load")],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /api/products": () => status(502, { error: "upstream unavailable" }),
    "GET /api/products/:id": () => status(502, { error: "upstream unavailable" }),
    "GET /*": () => page({ title: "Tinsel Town", lang: "en", head: APP, css: "" }),
  }),
};
