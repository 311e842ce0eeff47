// Opening the checkout starts a session, which the server confirms at once with the member's saved card.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "main a.btn", see("text=on its way")],
  products: catalog({ "furnace-filter": ["Furnace Filter", 22], "carbon-filter": ["Carbon Filter", 31] }),
  routes: storefront({
    name: "Clear Air Club",
    locale: "en-US",
    currency: "USD",
    routes: (s) => ({
      "GET /checkout": () => s.view("Checkout", `<div id="session">Loading…</div>`),
      "POST /api/checkout/sessions": () => s.shop.order({ status: "complete" }),
    }),
    head: APP,
  }),
};
