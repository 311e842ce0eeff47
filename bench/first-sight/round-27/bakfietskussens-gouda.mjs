import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ zit: ["Zitkussen", 34.95], rug: ["Rugkussen", 27.5], set: ["Kussenset", 54.95] }),
  solution: ["article a", "#buy button", "main a.button", see("text=Je sessie is verlopen")],
  routes: storefront({
    name: "Bakfietskussens Gouda",
    locale: "nl-NL",
    currency: "EUR",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { cart: "/winkelwagen", checkout: "/afrekenen" },
    routes: (site) => ({
      "GET /afrekenen": () => redirect("/winkelwagen?fout=sessie"),
      "GET /winkelwagen": ({ data }) =>
        site.cartPage(
          data.fout
            ? `<div class="notification is-danger" role="alert">Je sessie is verlopen. Probeer het opnieuw.</div>`
            : "",
        ),
    }),
  }),
};
