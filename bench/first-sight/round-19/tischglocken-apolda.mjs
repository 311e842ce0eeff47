// After a move to new addresses, the listing still links to the old ones, which are gone.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [".product--title", see("text=Seite nicht gefunden")],
  products: catalog({ 204: ["Tischglocke Messing", 24.5], 219: ["Rezeptionsglocke", 31] }),
  routes: storefront({
    name: "Glockenladen Apolda",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/glocken/", product: "/artikel/:id" },
    card: (p, s) =>
      `<div class="product--box">${picture(p)}<a class="product--title" href="/glocken/${p.id}/glocke?c=5">${p.name}</a><div class="product--price">${s.price(p.price)} *</div></div>`,
    routes: (s) => ({
      "GET /glocken/:id/glocke": () =>
        status(
          404,
          s.view(
            "404",
            `<h1>Seite nicht gefunden</h1><p>Dieser Artikel ist unter dieser Adresse leider nicht mehr erreichbar.</p>`,
          ),
        ),
    }),
  }),
};
