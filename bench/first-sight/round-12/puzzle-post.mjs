// The product view reads a field that the API dropped, and the app goes blank.
import { APP, catalog, jsonApi, page, wait } from "../kit/index.ts";

export default {
  expected: "find",
  scriptError: /Cannot read properties of undefined/,
  solution: ["article a", wait(1500), (page) => page.locator("header").waitFor({ state: "detached" })],
  products: catalog({ harbour: ["Harbour 1000", 16], meadow: ["Meadow 500", 12] }),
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
      107,
    ),
    "GET /*": () => page({ title: "Puzzle Post", lang: "en-GB", head: APP, css: "" }),
  }),
};
