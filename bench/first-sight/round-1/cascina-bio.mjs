// Nothing to buy: every product says that it is sold out.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    see("button:disabled:text('Esaurito')"),
    "section article a",
    see("button:disabled:text('Esaurito')"),
  ],
  products: catalog(
    { miele: ["Miele di castagno", 11], nocciole: ["Crema di nocciole", 9.5], farro: ["Farro perlato", 4.8] },
    { soldOut: true },
  ),
  routes: storefront({
    name: "Cascina Bio",
    locale: "it-IT",
    currency: "EUR",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    paths: { list: "/negozio", product: "/prodotto/:id", cart: "/carrello" },
    buy: (p, s) =>
      `<p class="text-danger">Non disponibile</p>${s.addForm(p, `<button class="btn btn-secondary" disabled>Esaurito</button>`)}`,
  }),
};
