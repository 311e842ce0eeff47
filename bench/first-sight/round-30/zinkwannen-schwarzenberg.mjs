import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ wanne: ["Zinkwanne 40 l", 49], eimer: ["Zinkeimer 12 l", 19], zuber: ["Waschzuber 70 l", 79] }),
  solution: ["article a", see("text=Seite nicht gefunden")],
  routes: storefront({
    name: "Zinkwaren Schwarzenberg",
    locale: "de-DE",
    currency: "EUR",
    paths: { product: "/artikel/:id" },
    routes: (s) => ({
      "GET /artikel/:id": () =>
        status(
          404,
          s.view(
            "404",
            `<h1>Seite nicht gefunden</h1><p>Die Seite wurde verschoben oder gelöscht.</p><a href="/">Zur Startseite</a>`,
          ),
        ),
    }),
  }),
};
