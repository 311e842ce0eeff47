// The app still posts to version one of the API, which is gone.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["text=Legg i handlekurv", see(".Toastify__toast--error")],
  products: catalog({ reim: ["Trekkspillreim", 690], veske: ["Trekkspillveske", 1490] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/v2/products",
      cart: "/api/v2/cart",
      add: "/api/v2/cart/items",
      checkout: "/api/v2/checkout",
      order: "/api/v2/orders",
    }),
    "POST /api/v1/cart/items": ({ data }) => shop.dropAdd(data.id, status(410, { error: "gone" })),
    "GET /*": () => page({ title: "Trekkspillbua", lang: "nb-NO", head: APP, css: "" }),
  }),
};
