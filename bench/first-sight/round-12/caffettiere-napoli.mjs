// The app posts to a version of the API that is gone.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    see(".Toastify__toast--error"),
  ],
  products: catalog({ tre: ["Cuccuma 3 tazze", 26], sei: ["Cuccuma 6 tazze", 33] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/v1/products",
        cart: "/api/v1/cart",
        add: "/api/v1/cart/items",
        checkout: "/api/v1/checkout",
        order: "/api/v1/orders",
      },
      366,
    ),
    "POST /api/v1/cart/items": ({ data }) => shop.dropAdd(data.id, status(410, { error: "gone" })),
    "GET /*": () => page({ title: "La Cuccuma", lang: "it-IT", head: APP, css: "" }),
  }),
};
