// A server action, posted to the page's own address, licenses the font on the saved card.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=receipt")],
  products: catalog({ grotesk: ["Harbour Grotesk", 40], serif: ["Ledger Serif", 40] }),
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
      144,
    ),
    "POST /fonts/:id": () => shop.order({ licence: "desktop" }),
    "GET /*": () => page({ title: "Small Caps Foundry", lang: "en-GB", head: APP, css: "" }),
  }),
};
