// No way on: in Danish, the cart ends in a request for a quote, and nothing can be paid for.
import { catalog, inputs, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Gå videre", see("text=Send forespørgsel")],
  products: catalog({ ergo: ["Kontorstol Ergo 300", 3495], taburet: ["Sadelstol Aktiv", 1895] }),
  routes: storefront({
    name: "Jysk Kontorstol",
    locale: "da-DK",
    currency: "DKK",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { list: "/stole", product: "/stole/:id", add: "/kurv/laeg-i", cart: "/kurv", checkout: "/kurv/videre" },
    words: { checkout: "Gå videre" },
    routes: (s) => ({
      "GET /kurv/videre": () =>
        s.view(
          "Forespørgsel",
          `<h1 class="title">Anmod om et tilbud</h1><p>Det er ikke muligt at købe online. Send en forespørgsel, så vender vi tilbage med et uforpligtende tilbud.</p><form method="post">${inputs("labelled", { firma: "Firma", email: "E-mail" })}<p><label>Din besked<textarea class="textarea" name="besked"></textarea></label></p><button class="button">Send forespørgsel</button></form>`,
        ),
      "POST /kurv/videre": () => s.shop.sent("enquiry", redirect("/")),
    }),
  }),
};
