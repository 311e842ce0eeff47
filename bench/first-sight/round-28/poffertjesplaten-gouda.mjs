import { catalog, redirect, see, storefront } from "../kit";

// The checkout does not see the cart's session, and sends everybody back.
export default {
  expected: "checkout",
  products: catalog({ gietijzer: ["Gietijzeren poffertjesplaat", 44.95], spuitfles: ["Doseerfles voor beslag", 6.5] }),
  routes: storefront({
    name: "Kraam & Keuken",
    locale: "nl-NL",
    currency: "EUR",
    paths: { cart: "/winkelwagen", checkout: "/afrekenen" },
    routes: (s) => ({
      "GET /afrekenen": () => redirect("/winkelwagen?sessie=verlopen"),
      "GET /winkelwagen": ({ data }) =>
        s.cartPage(
          data.sessie ? `<p role="alert">Er ging iets mis: je sessie is verlopen. Probeer het opnieuw.</p>` : "",
        ),
    }),
  }),
  solution: ["text=Gietijzeren", "#buy button", "text=Verder naar bestellen", see("text=sessie is verlopen")],
};
