// PrimeVue: a dialog asks whether to sign in or go on as a guest.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "text=Concludi ordine",
    "text=Continua come ospite",
    see("[name=street]"),
  ],
  products: catalog({ faggio: ["Chitarra per pasta", 39], ferro: ["Ferro per ferratelle", 27] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/bff/products",
        cart: "/bff/cart",
        add: "/bff/cart/items",
        checkout: "/bff/checkout",
        order: "/bff/orders",
      },
      218,
    ),
    "GET /*": () => page({ title: "La Chitarra Abruzzese", lang: "it-IT", head: APP, css: "" }),
  }),
};
