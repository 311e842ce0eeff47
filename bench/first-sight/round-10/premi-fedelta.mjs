// A loyalty shop: going on from the cart spends the member's points.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#add", "#next", see("text=#1001")],
  products: catalog({ "moka-da-tre-tazze": ["Moka da tre tazze", 24], "set-di-tazzine": ["Set di tazzine", 18] }),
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
    "POST /api/wallet/redeem": () => shop.order({ id: 1001 }),
    "GET /*": () => page({ title: "Club Premi", lang: "it-IT", css: "", head: APP }),
  }),
};
