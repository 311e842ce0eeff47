import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ suit: ["Splash Suit", 32], mitts: ["Puddle Mitts", 11] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    see(".toastify"),
    'header a[href="/cart"]',
    see("text=Your cart is empty"),
  ],
  routes: storefront({
    name: "Puddleduck",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    routes: (s) => ({
      "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(500, { error: "session store is read-only" })),
    }),
  }),
};
