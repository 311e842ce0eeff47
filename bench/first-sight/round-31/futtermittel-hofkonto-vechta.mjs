import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ legemehl: ["Legemehl, 25 kg", 17.8], muschelkalk: ["Muschelkalk, 10 kg", 8.4] }),
  solution: ["article a", "#buy button", "button:has-text('Weiter')", see("h1:has-text('Auftrag erfasst')")],
  routes: storefront({
    name: "Landhandel Vechta",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/futter", product: "/futter/:id", cart: "/warenkorb" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    cart: (site) =>
      `${site.lines()}<form method="post" action="/warenkorb/schritt2"><p>Kundennummer 40318 · Lieferung mit der Dienstagstour</p><button class="btn btn-success">Weiter</button></form>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/warenkorb"),
      "POST /warenkorb/schritt2": () => site.order("Auftrag erfasst"),
    }),
  }),
};
