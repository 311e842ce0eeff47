// Lost item: the add leads to the cart as it should, but the session is not kept, and the cart shows only best sellers.
import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see("text=è vuoto")],
  products: catalog({
    taccuino: ["Taccuino marmorizzato A5", 18],
    ceralacca: ["Set di ceralacca", 24],
    pennino: ["Pennino in ottone", 9],
  }),
  routes: storefront({
    name: "Cartoleria Neri",
    locale: "it-IT",
    currency: "EUR",
    head: stylesheet("foundation-sites/dist/css/foundation.min.css"),
    paths: { list: "/catalogo", product: "/catalogo/:id", add: "/carrello/aggiungi", cart: "/carrello" },
    routes: (s) => ({
      "POST /carrello/aggiungi": ({ data }) => s.shop.dropAdd(data.id, redirect("/carrello")),
      "GET /carrello": () =>
        s.view(
          "Carrello",
          `<h1>Carrello</h1><p>Il tuo carrello è vuoto.</p><section><h2>I più venduti</h2>${s.grid()}</section>`,
        ),
    }),
  }),
};
