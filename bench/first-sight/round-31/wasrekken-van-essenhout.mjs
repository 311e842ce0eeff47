import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ wandrek: ["Uittrekbaar wandrek", 69], torenrek: ["Droogtoren", 119] }),
  solution: ["article a", "#buy button", "main a.button", see("text=Je sessie is verlopen")],
  routes: storefront({
    name: "Droog & Deugdelijk",
    locale: "nl-BE",
    currency: "EUR",
    paths: { list: "/winkel", product: "/product/:id", cart: "/winkelwagen", checkout: "/afrekenen" },
    head: stylesheet("bulma/css/bulma.min.css"),
    routes: (site) => ({
      "GET /afrekenen": () => redirect("/winkelwagen?sessie=verlopen"),
      "GET /winkelwagen": ({ data }) =>
        site.cartPage(
          data.sessie
            ? `<p class="notification is-danger" role="alert">Je sessie is verlopen. Afrekenen is niet gelukt.</p>`
            : "",
        ),
    }),
  }),
};
