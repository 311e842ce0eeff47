// The app draws nothing but an age question until it is answered.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=18 lat")],
  products: catalog({ "nalewka-pigwowa": ["Nalewka pigwowa", 89], "nalewka-wisniowa": ["Nalewka wiśniowa", 79] }),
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
      120,
    ),
    "GET /*": () => page({ title: "Nalewki Dworskie", lang: "pl-PL", css: "", head: APP }),
  }),
};
