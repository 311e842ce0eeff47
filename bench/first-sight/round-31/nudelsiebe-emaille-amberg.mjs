import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({
    seiher: ["Emaille-Seiher, 24 cm", 32],
    milchtopf: ["Emaille-Milchtopf", 27],
    schuessel: ["Emaille-Schüssel", 22],
  }),
  solution: ["article a", see("h1:has-text('nicht gefunden')")],
  routes: storefront({
    name: "Amberger Emaille",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/sortiment", product: "/produkt/:id", cart: "/warenkorb" },
    routes: (site) => ({
      "GET /produkt/:id": () =>
        status(
          404,
          site.view(
            "Seite nicht gefunden",
            `<h1>Seite nicht gefunden</h1><p>Hier scheint nichts zu sein. Vielleicht hilft die Suche?</p><a href="/sortiment">Zum Sortiment</a>`,
          ),
        ),
    }),
  }),
};
