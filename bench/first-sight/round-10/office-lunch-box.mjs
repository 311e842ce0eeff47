// A server action posted to the cart's own address bills the employer's plan.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#add", "#next", see("text=#1001")],
  products: catalog({ "chicken-bowl": ["Chicken Bowl", 13], "falafel-wrap": ["Falafel Wrap", 11] }),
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
      600,
    ),
    "POST /basket": () => shop.order({ redirect: "/thanks" }),
    "GET /*": () => page({ title: "Deskside Lunch", lang: "en-US", css: "", head: APP }),
  }),
};
