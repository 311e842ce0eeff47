import { catalog, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({
    faggio: ["Rigagnocchi in faggio", 6.5],
    pettine: ["Pettine per garganelli", 15],
    rotella: ["Rotella in ottone", 22],
  }),
  solution: ["article a", "#buy button", "main a.button", see("text=Errore 500")],
  routes: storefront({
    name: "Legni di Parma",
    locale: "it-IT",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (s) => ({
      "GET /checkout": () =>
        status(500, s.view("Errore", "<h1>Errore 500</h1><p>Si è verificato un problema sul server.</p>")),
    }),
  }),
};
