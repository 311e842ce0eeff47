// No way on: the cart's page lost its checkout button with the app that drew it.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", see("text=calculated at checkout")],
  products: catalog({ cypress: ["Cypress Porch Swing", 549], chain: ["Swing Hanging Kit", 39] }),
  routes: storefront({
    name: "Lowcountry Porch Swings",
    locale: "en-US",
    currency: "USD",
    structured: true,
    cart: (s) =>
      `${s.lines()}<p>Taxes and shipping calculated at checkout.</p><div id="delivery-date-app"></div><a href="/shop">Continue shopping</a>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>Page not found</h1>") }),
  }),
};
