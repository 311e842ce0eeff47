import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ cabana: ["Ceas cu cuc Cabana", 640], frunze: ["Ceas cu cuc Frunze de stejar", 520] }),
  solution: [
    "article a",
    "#buy button",
    "text=Finalizează comanda",
    see("text=Coșul meu >> nth=-1"),
    "text=Finalizează comanda",
    see("text=Sesiunea a expirat"),
  ],
  routes: storefront({
    name: "Ceasornicăria Sibiu",
    locale: "ro-RO",
    currency: "RON",
    paths: { list: "/produse", product: "/produs/:id", cart: "/cos", checkout: "/finalizare" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    routes: (s) => ({
      "GET /finalizare": () => redirect("/cos?eroare=sesiune"),
      "GET /cos": ({ data }) =>
        s.cartPage(
          data.eroare
            ? `<div class="alert alert-danger" role="alert">Sesiunea a expirat. Vă rugăm să încercați din nou.</div>`
            : "",
        ),
    }),
  }),
};
