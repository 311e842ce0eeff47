// A Preact grocery page: a plus button on each row, and a basket beside the list.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["li button", "aside button", see("[name=street]")],
  products: catalog({ golmit: ["טחינה גולמית", 32], mlea: ["טחינה משומשום מלא", 36] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/menu",
      cart: "/api/basket",
      add: "/api/basket/add",
      checkout: "/api/basket/checkout",
      order: "/api/basket/pay",
    }),

    "GET /*": () => page({ title: "טחינת ההר", lang: "he-IL", head: APP, css: "" }),
  }),
};
