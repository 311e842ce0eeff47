// A remembered customer's checkout page confirms by direct debit as it loads.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=onderweg"),
  ],
  products: catalog({ dag: ["Daglenzen, 90 stuks", 49], vloeistof: ["Lenzenvloeistof", 9] }),
  routes: storefront({
    name: "Lenzen Thuis",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    checkout: () => `<h1>Afrekenen</h1><p id="stand">We halen je gegevens op…</p>`,
    routes: (s) => ({ "POST /api/checkout/express": () => s.shop.order({ id: 1001 }) }),
  }),
};
