// The cart's Checkout button runs a GraphQL mutation that completes the order on account.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#add", "#next", see("text=#1001")],
  products: catalog({ "gaffer-tape": ["Gaffer Tape", 14], "spike-tape": ["Spike Tape", 6] }),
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
      440,
    ),
    "POST /graphql": () => shop.order({ data: { checkoutComplete: { order: { number: 1001 } } } }),
    "GET /*": () => page({ title: "Gaffer Stores", lang: "en-GB", css: "", head: APP }),
  }),
};
