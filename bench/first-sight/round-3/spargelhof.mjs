// Nothing to buy: in German, the season is over and every add is a disabled "Ausverkauft".
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", see("button:disabled")],
  products: catalog(
    {
      weiss: ["Weißer Spargel Klasse I, 1 kg", 16.9],
      gruen: ["Grüner Spargel, 500 g", 8.5],
      bruch: ["Bruchspargel, 1 kg", 7],
    },
    { soldOut: true },
  ),
  routes: storefront({
    name: "Spargelhof Beelke",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: { list: "/hofladen", product: "/hofladen/:id" },
    buy: (p, s) =>
      `<p>Dieser Artikel ist derzeit nicht verfügbar.</p>${s.addForm(p, "<button disabled>Ausverkauft</button>")}`,
  }),
};
