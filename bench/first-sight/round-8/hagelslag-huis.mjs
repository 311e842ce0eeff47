// The theme links to the old slugs, which all answer with its own 404 page.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", see("text=niet gevonden")],
  products: catalog({ puur: ["Hagelslag puur", 4], vlokken: ["Vlokken melk", 4.5] }),
  routes: storefront({
    name: "Hagelslaghuis",
    locale: "nl-NL",
    currency: "EUR",
    routes: (s) => ({
      "GET /products/:id": () =>
        status(404, s.view("404", `<h1>Pagina niet gevonden</h1><a href="/">Terug naar de homepage</a>`)),
    }),
  }),
};
