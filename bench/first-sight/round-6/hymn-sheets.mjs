// A basket with nothing to pay completes itself as soon as the checkout's script runs.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("text=ready to download"),
  ],
  products: catalog({ advent: ["Advent Descants (PDF)", 0], evensong: ["Evensong Responses (PDF)", 0] }),
  routes: storefront({
    name: "Open Hymnal Press",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    checkout: (s) => `<h1>Checkout</h1>${s.lines()}<p id="state" data-due="${s.shop.total}">One moment…</p>`,
    routes: (s) => ({ "POST /checkout/free": () => s.shop.order({ number: 1001 }) }),
  }),
};
