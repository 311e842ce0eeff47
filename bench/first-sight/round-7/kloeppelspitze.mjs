// Laravel refuses the add with 419, because the form has no token.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see("text=Page Expired")],
  products: catalog({ deckchen: ["Klöppeldeckchen", 28], stern: ["Fensterstern", 14] }),
  routes: storefront({
    name: "Klöppelstube Annaberg",
    locale: "de-DE",
    currency: "EUR",
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(data.id, status(419, "<title>Page Expired</title><p>419 | Page Expired</p>")),
    }),
  }),
};
