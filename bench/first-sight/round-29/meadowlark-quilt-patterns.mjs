import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ geese: ["Flying Geese Throw", 14], cabin: ["Log Cabin Queen", 16] }),
  solution: [see("text=Something went wrong")],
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
      375,
    ),
    "GET /api/products": () => status(503, { error: "upstream connect error" }),
    "GET /*": () => page({ title: "Meadowlark Patterns", lang: "en", head: APP, css: "" }),
  }),
};
