// The search service that draws every list refuses the store's key.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=nepodařilo")],
  products: catalog({ merino: ["Deka merino", 1990], pled: ["Pléd", 1290] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /api/products": () => status(403, { message: "Invalid Application-ID or API key" }),
    "GET /*": () => page({ title: "Vlněné deky Brno", lang: "cs-CZ", head: APP, css: "" }),
  }),
};
