import { APP, catalog, pause, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({
    "dry-top": ["Dry-top Snorkel", 34],
    "roll-up": ["Roll-up Snorkel", 26],
    junior: ["Junior Snorkel", 19],
  }),
  solution: ["article a", "#buy button", "#go", see("text=Checkout is temporarily unavailable")],
  routes: storefront({
    name: "Cobalt Cove",
    locale: "en-US",
    currency: "USD",
    head: APP,
    cart: (site) => `${site.lines()}<button id="go">Checkout</button><p id="problem" role="alert"></p>`,
    routes: () => ({
      "POST /api/checkout-sessions": () => pause(600).then(() => status(502, { error: "Bad Gateway" })),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
