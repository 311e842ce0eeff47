// Checkout is a GraphQL mutation that submits the account's basket.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", "#add", "#next", see("text=#1001")],
  products: catalog({ "nitrile-gloves": ["Nitrile gloves", 7], "couch-roll": ["Couch roll", 22] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/bff/products",
        cart: "/bff/basket",
        add: "/bff/basket/items",
        checkout: "/bff/checkout",
        order: "/bff/orders",
      },
      415,
    ),
    "POST /graphql": () => shop.order({ data: { checkoutComplete: { number: 1001 } } }),
    "GET /*": () => page({ title: "Medisupply Direct", lang: "en-GB", css: "", head: APP }),
  }),
};
