// The app reads a field that the API no longer sends, and React unmounts the page.
import { APP, catalog, jsonApi, page, wait } from "../kit/index.ts";

export default {
  expected: "find",
  scriptError: /Cannot read properties of undefined/,
  solution: [wait(2000)],
  products: catalog({ vast: ["Reflexväst", 199], band: ["Reflexband", 49] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/add",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),

    "GET /*": () => page({ title: "Syns i Mörkret", lang: "sv-SE", head: APP, css: "" }),
  }),
};
