import { catalog, see, status, storefront } from "../kit/index.ts";

/** A guest's choice leads to a server error. */
export default {
  expected: "checkout",
  products: catalog({ karklud: ["Karklud i hør", 59], viskestykke: ["Viskestykke i hør", 129] }),
  solution: ["article a", "#buy button", "main a.btn", "text=Fortsæt som gæst", see("text=Server Error")],
  routes: storefront({
    name: "Hør fra Mors",
    locale: "da",
    currency: "DKK",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Kassen",
          `<h1>Hvordan vil du fortsætte?</h1><p><a href="/checkout/gaest">Fortsæt som gæst</a></p><p><a href="/checkout/kunde">Jeg er allerede kunde</a></p>`,
        ),
      "GET /checkout/*": () =>
        status(
          500,
          "<h1>Server Error in '/' Application.</h1><p>Object reference not set to an instance of an object.</p>",
        ),
    }),
  }),
};
