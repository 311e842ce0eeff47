// An extra is bought straight onto a subscriber's next delivery.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", see(".summary"), (page) => page.waitForLoadState(), "#buy button", see("text=#1001")],
  products: catalog({ gardsagg: ["Gårdsägg", 49], honung: ["Honung", 95] }),
  routes: storefront({
    name: "Ekolådan Österlen",
    locale: "sv-SE",
    currency: "SEK",
    paths: { list: "/varor", product: "/varor/:id", add: "/varukorg/ny", cart: "/varukorg", checkout: "/kassa" },
    buy: (p) =>
      `<div id="buy"><button hx-post="/leveranser/nasta/tillval" hx-vals='{"artikel":"${p.id}"}' hx-target="#buy">Lägg till i nästa leverans</button></div>`,
    head: script("htmx.org/dist/htmx.min.js"),
    routes: (s) => ({
      "POST /leveranser/nasta/tillval": () => s.shop.order("<p>Klart! Order #1001 kommer på torsdag.</p>"),
    }),
  }),
};
