import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ zero: ["Farina 00, 25 kg", 24], semola: ["Semola rimacinata, 25 kg", 29] }),
  solution: ["article a", "#buy button", "#procedi", ".swal2-confirm", see("text=Ordine registrato")],
  routes: storefront({
    name: "Molino Serafini",
    locale: "it-IT",
    currency: "EUR",
    head: APP,
    cart: (s) =>
      `${s.lines()}<button id="procedi">Procedi</button><form id="invio" method="post" action="/checkout"></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /checkout": () => s.order("Ordine registrato") }),
  }),
};
