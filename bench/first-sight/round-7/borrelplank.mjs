// htmx: "Afrekenen" puts the round on the member's tab.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "[hx-post]",
    see("text=Komt eraan"),
  ],
  products: catalog({ bitterballen: ["Bitterballen", 7.5], kaas: ["Portie kaas", 5] }),
  routes: storefront({
    name: "Clubhuis De Dijk",
    locale: "nl-NL",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) => `${s.lines()}<button hx-post="/afrekenen" hx-target="main">Afrekenen</button>`,
    routes: (s) => ({ "POST /afrekenen": () => s.shop.order("<h1>Komt eraan! Het staat op je rekening.</h1>") }),
  }),
};
