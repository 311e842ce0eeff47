import { APP, catalog, redirect, see, status, storefront } from "../kit/index.ts";

/** The cart's button asks for a payment session that the provider refuses. */
export default {
  expected: "checkout",
  products: catalog({ kuksa: ["Pahkakuksa", 79], kapusta: ["Koivukapusta", 19] }),
  solution: ["article a", "#buy button", "#kassalle", see(".swal2-icon-error")],
  routes: storefront({
    name: "Inarin Puukäsityö",
    locale: "fi",
    currency: "EUR",
    head: APP,
    cart: (s) => `${s.lines()}<button id="kassalle">Siirry kassalle</button>`,
    routes: () => ({
      "POST /api/checkout-session": () => status(502, { error: "merchant_credentials_invalid" }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
