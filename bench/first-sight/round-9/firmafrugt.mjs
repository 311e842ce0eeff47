// Going on from the cart patches its state, and a submitted cart is an order.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#add", "#next", see("text=#1001")],
  products: catalog({ "frugtkasse-30-stk": ["Frugtkasse 30 stk", 189], nddeposer: ["Nøddeposer", 99] }),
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
    "PATCH /api/carts/current": () => shop.order({ state: "submitted" }),
    "GET /*": () => page({ title: "Firmafrugt", lang: "da-DK", css: "", head: APP }),
  }),
};
