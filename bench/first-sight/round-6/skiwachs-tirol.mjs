// The checkout's session call fails, and a Bootstrap modal says so.
import { APP, catalog, redirect, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#kassa", see(".modal.show")],
  products: catalog({ kalt: ["Rennwachs kalt", 24], buerste: ["Rosshaarbürste", 18] }),
  routes: storefront({
    name: "Wachsstube",
    locale: "de-AT",
    currency: "EUR",
    head: [stylesheet("bootstrap/dist/css/bootstrap.min.css"), APP].join(""),
    cart: (s) =>
      `${s.lines()}<button id="kassa" class="btn btn-success">Zur Kasse</button><div class="modal" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4">Leider ist ein Fehler aufgetreten. Bitte versuchen Sie es später erneut.<button class="btn" data-bs-dismiss="modal">Schließen</button></div></div></div>`,
    routes: () => ({
      "POST /api/checkout-session": () => status(500, { error: "tax_service_unavailable" }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
