// The checkout sends the shopper back to the cart with an error, every time.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("[role=alert]")],
  products: catalog({ estudio: ["Guitarra de estudio", 2900], requinto: ["Requinto", 3600] }),
  routes: storefront({
    name: "Guitarras de Paracho",
    locale: "es-MX",
    currency: "MXN",
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart?error=1"),
      "GET /cart": ({ data }) =>
        s.cartPage(data.error ? `<p role="alert">Ocurrió un error al iniciar el pago. Inténtalo más tarde.</p>` : ""),
    }),
  }),
};
