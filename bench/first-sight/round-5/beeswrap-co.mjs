// The checkout button cannot open a session.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "#go", see("text=Something went wrong")],
  products: catalog({ trio: ["Wrap Trio", 29], bread: ["Bread Wrap", 18] }),
  routes: storefront({
    name: "Beeswrap Co",
    locale: "en-AU",
    currency: "AUD",
    head: APP,
    cart: (s) => `${s.lines()}<button id="go">Check out</button><p id="problem" role="alert"></p>`,
    routes: () => ({
      "POST /api/checkout-session": () => status(500, { error: "invalid_configuration" }),
      "GET /checkout": () => status(404, "<h1>404</h1>"),
    }),
  }),
};
