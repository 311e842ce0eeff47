import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ rond: ["Ronde hoedendoos", 32], reis: ["Reisdoos met riem", 58] }),
  solution: ["article a", "#buy button", "main .btn-primary", see("text=Je sessie is verlopen")],
  routes: storefront({
    name: "De Hoedendoos",
    locale: "nl-NL",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart?fout=sessie"),
      "GET /cart": ({ data }) =>
        s.cartPage(data.fout ? `<p role="alert">Je sessie is verlopen. Probeer het opnieuw.</p>` : ""),
    }),
  }),
};
