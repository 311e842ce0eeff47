// The payment session cannot be made, as its key has expired.
import { APP, catalog, jsonApi, page, see, status } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Go to checkout",
    see("[role=alert]"),
  ],
  products: catalog({ sisal: ["Sisal Board", 55], surround: ["Board Surround", 32] }),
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
      329,
    ),
    "POST /api/checkout/sessions": () => status(500, { error: "Expired API Key provided" }),
    "GET /api/checkout": () => status(500, { error: "Expired API Key provided" }),
    "GET /*": () => page({ title: "Oche Direct", lang: "en-IE", head: APP, css: "" }),
  }),
};
