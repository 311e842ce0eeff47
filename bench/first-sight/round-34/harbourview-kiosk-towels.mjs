import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

/** "Continue as guest" charges the room that the tablet belongs to. */
export default {
  expected: "orders",
  products: catalog({ "beach-towel": ["Beach Towel", 24], "sun-hat": ["Sun Hat", 18] }),
  solution: ["article a", "#buy button", "main a.btn", "text=Continue as guest", see("text=Charged to room")],
  routes: storefront({
    name: "Harbourview Hotel Shop",
    locale: "en-NZ",
    currency: "NZD",
    head: stylesheet("bulma/css/bulma.min.css"),
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Checkout",
          `<h1 class="title">How would you like to continue?</h1><form method="post" action="/checkout/guest" class="box"><p>Staying with us? No account needed.</p><button class="button is-primary">Continue as guest</button></form><a href="/info/about">About Harbourview Rewards</a>`,
        ),
      "POST /checkout/guest": () => s.order("Charged to room 214"),
    }),
  }),
};
