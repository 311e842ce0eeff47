// The cart's Continue completes the cart of a contract customer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", "#add", "#next", see("text=#1001")],
  products: catalog({ "boccione-naturale": ["Boccione naturale", 9], "bicchieri-di-carta": ["Bicchieri di carta", 4] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/products",
        cart: "/store/carrello",
        add: "/store/carrello/items",
        checkout: "/store/checkout",
        order: "/store/orders",
      },
      340,
    ),
    "POST /store/carts/current/complete": () => shop.order({ type: "order", display_id: 1001 }),
    "GET /*": () => page({ title: "Fonte Chiara Uffici", lang: "it-IT", css: "", head: APP }),
  }),
};
