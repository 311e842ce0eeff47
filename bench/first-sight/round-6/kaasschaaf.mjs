// The payment plugin's key is invalid, and the checkout dies with a 500.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=ApiException")],
  products: catalog({ schaaf: ["Kaasschaaf eiken", 17], plank: ["Kaasplank", 29] }),
  routes: storefront({
    name: "De Kaasschaaf",
    locale: "nl-NL",
    currency: "EUR",
    routes: () => ({
      "GET /checkout": () =>
        status(500, "<b>Fatal error</b>: Uncaught Mollie\\Api\\Exceptions\\ApiException: Invalid API key"),
    }),
  }),
};
