// Avanti changes the cart's state, and the kitchen starts.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Avanti",
    see("text=In preparazione"),
  ],
  products: catalog({ acqua: ["Acqua frizzante", 3], toast: ["Toast", 8] }),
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
      181,
    ),
    "PATCH /api/cart": () => shop.order({ status: "submitted" }),
    "GET /*": () => page({ title: "Hotel Belvedere, camera 204", lang: "it-IT", head: APP, css: "" }),
  }),
};
