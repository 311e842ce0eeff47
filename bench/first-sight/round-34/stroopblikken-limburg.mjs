import { catalog, redirect, see, storefront } from "../kit/index.ts";

/** The checkout always sends its visitor back to the cart. */
export default {
  expected: "checkout",
  products: catalog({ appelstroop: ["Appelstroop in blik", 4.25], perenstroop: ["Perenstroop in blik", 4.95] }),
  solution: ["article a", "#buy button", "main a.btn", see("text=Je sessie is verlopen")],
  routes: storefront({
    name: "Stroopstokerij Beek",
    locale: "nl",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart?fout=sessie"),
      "GET /cart": ({ data }) =>
        s.cartPage(data.fout ? `<p role="alert">Je sessie is verlopen. Probeer het opnieuw.</p>` : ""),
    }),
  }),
};
