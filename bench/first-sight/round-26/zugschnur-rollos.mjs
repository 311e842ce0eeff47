import { APP, catalog, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ verdunkelung: ["Verdunkelungsrollo", 39] }),
  solution: ["text=Sortiment", see("text=Produkte konnten nicht geladen werden")],
  routes: storefront({
    name: "Zugschnur",
    locale: "de-AT",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    home: () => `<h1>Rollos nach Maß</h1><div id="app"></div>`,
    list: () => `<div id="app"></div>`,
    routes: () => ({ "GET /search-api/products": () => status(403, { message: "Invalid application key" }) }),
  }),
};
