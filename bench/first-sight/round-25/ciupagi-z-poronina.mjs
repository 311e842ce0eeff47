import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { zbojnicka: ["Ciupaga zbójnicka", 189], dziecieca: ["Ciupaga dziecięca", 59] },
    { options: { dlugosc: ["70 cm", "90 cm"] } },
  ),
  solution: ["main article a", (tab) => tab.waitForLoadState(), see("text=Nie udało się"), see("#buy button:disabled")],
  routes: storefront({
    name: "Ciupagi z Poronina",
    locale: "pl",
    currency: "PLN",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Długość <select name="dlugosc" data-product="${p.id}" required><option value="">Wczytywanie…</option></select></label> <button disabled>Dodaj do koszyka</button><p id="error" role="alert"></p>`,
      ),
    routes: () => ({ "GET /warianty/:id": () => status(500, { error: "Unknown column stock_qty" }) }),
  }),
};
