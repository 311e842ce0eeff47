import { APP, catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    crudo: ["Piadina crudo e squacquerone", 7],
    verdure: ["Piadina alle verdure", 6],
    salsiccia: ["Piadina con salsiccia", 7.5],
  }),
  solution: ["article a", "#buy button", "#cassa", ".swal2-confirm", see("text=#1001")],
  routes: storefront({
    name: "Piadine al Banco",
    locale: "it-IT",
    currency: "EUR",
    head: script("sweetalert2/dist/sweetalert2.all.min.js") + APP,
    cart: (site) => `${site.lines()}<button id="cassa">Vai alla cassa</button>`,
    routes: (site) => ({
      "POST /api/ritiro": () => site.shop.order({ number: 1001 }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
