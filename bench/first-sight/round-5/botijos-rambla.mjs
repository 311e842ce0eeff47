// The payment module crashes the checkout page.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=Fatal error")],
  products: catalog({ blanco: ["Botijo blanco", 19], jarra: ["Jarra de barro", 15] }),
  routes: storefront({
    name: "Botijos de La Rambla",
    locale: "es-ES",
    currency: "EUR",
    routes: () => ({
      "GET /checkout": () => status(500, "<b>Fatal error</b>: Uncaught Error: Class PaymentGateway not found"),
    }),
  }),
};
