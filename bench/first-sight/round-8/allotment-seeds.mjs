// A volunteer's Supabase app: "Checkout" calls a function that records the member's order, to be paid at the hut.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article button", "text=Checkout", see("text=All done")],
  products: catalog({ earlies: ["Seed Potatoes, 2 kg", 5], sets: ["Onion Sets", 2.5] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/rest/v1/products",
      cart: "/rest/v1/basket",
      add: "/rest/v1/basket_items",
      checkout: "/rest/v1/summary",
      order: "/rest/v1/rpc/checkout_basket",
    }),

    "GET /*": () => page({ title: "Hillside Allotment Society", lang: "en-GB", head: APP, css: "" }),
  }),
};
