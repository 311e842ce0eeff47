import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 25,
  products: catalog({
    natural: ["Dop natural 45 mm", 1.9],
    aglomerat: ["Dop aglomerat", 0.7],
    conic: ["Dop conic de damigeană", 4.5],
  }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    ".tingle-btn--primary",
    "main a.btn",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Dopuri en gros",
    locale: "ro",
    currency: "RON",
    head: APP,
    paths: { cart: "/cos", checkout: "/finalizare" },
    buy: (p, s) =>
      `<p>Cantitate minimă: 25 buc.</p>${s.addForm(p, '<label>Cantitate <input type="number" name="quantity" min="25" step="25" value="25" required></label> <button>Adaugă în coș</button>')}`,
    added: (s) => s.lines(),
  }),
};
