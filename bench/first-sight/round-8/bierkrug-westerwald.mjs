// A template is missing, and the checkout answers with Symfony's error page.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=Oops")],
  products: catalog({ mass: ["Maßkrug salzglasiert", 24], deckel: ["Krug mit Zinndeckel", 49] }),
  routes: storefront({
    name: "Krugbäckerei Höhr",
    locale: "de-DE",
    currency: "EUR",
    paths: { cart: "/checkout/cart", checkout: "/checkout/confirm" },
    routes: () => ({
      "GET /checkout/confirm": () =>
        status(500, `<h1>Oops! An Error Occurred</h1><h2>The server returned a "500 Internal Server Error".</h2>`),
    }),
  }),
};
