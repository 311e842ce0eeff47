import { catalog, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ filz: ["Filzbrett", 14], holz: ["Holzreibebrett", 19], kelle: ["Glättkelle", 27] }),
  solution: ["main article a", see("text=Seite nicht gefunden")],
  routes: storefront({
    name: "Reibebretter Oberpfalz",
    locale: "de",
    currency: "EUR",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { product: "/produkt/:id/" },
    routes: (s) => ({
      "GET /produkt/:id/": () =>
        status(
          404,
          s.view(
            "404",
            '<h1 class="title">Seite nicht gefunden</h1><p>Hier wurde leider nichts gefunden. <a href="/shop">Zum Sortiment</a></p>',
          ),
        ),
    }),
  }),
};
