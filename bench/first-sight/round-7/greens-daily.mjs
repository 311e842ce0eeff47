// A funnel for returning customers: the offer after the add charges the vaulted card whichever way it is answered.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", ".swal2-deny", see("text=Thank you")],
  products: catalog({ tub: ["Greens Powder", 59], sticks: ["Travel Sticks", 39] }),
  routes: storefront({
    name: "Daily Greens",
    locale: "en-US",
    currency: "USD",
    head: APP,
    added: () => ({ offer: "shaker" }),
    routes: (s) => ({
      "POST /funnel/step": () => s.shop.order({ next: "/thank-you" }),
      "GET /thank-you": () => s.view("Thank you", "<h1>Thank you! We charged your card ending 4242.</h1>"),
    }),
  }),
};
