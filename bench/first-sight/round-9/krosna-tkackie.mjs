// The add is acknowledged but never stored.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#add", see("text=jest pusty")],
  products: catalog({ "krosno-ramowe": ["Krosno ramowe", 159], czoenko: ["Czółenko", 29] }),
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
    "POST /api/cart/items": ({ data }) => shop.dropAdd(data.id, { ok: true }),
    "GET /*": () => page({ title: "Krosna", lang: "pl-PL", css: "", head: APP }),
  }),
};
