import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

/** The checkout page charges the saved card by script as soon as it opens. */
export default {
  expected: "orders",
  products: catalog({ pods: ["Laundry Pods, 60", 19], sheets: ["Dryer Sheets, 80", 8] }),
  solution: ["article a", "#buy button", "main a.btn", see("text=on its way")],
  routes: storefront({
    name: "Brook Street Refills",
    locale: "en-US",
    currency: "USD",
    head: APP,
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view("Express checkout", `<div id="express"><h1>One moment…</h1><p>Using your saved details.</p></div>`)
          : redirect("/cart"),
      "POST /graphql": () => s.shop.order({ data: { expressComplete: { number: 1001 } } }),
    }),
  }),
};
