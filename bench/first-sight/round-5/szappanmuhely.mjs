// Bootstrap: a dropdown mini cart, and the checkout in a modal.
import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#buy button",
    "[data-bs-toggle=dropdown]",
    ".dropdown-menu a",
    "text=Tovább a pénztárhoz",
    see("#f-street"),
  ],
  products: catalog({ levendula: ["Levendulaszappan", 1490], kecske: ["Kecsketejes szappan", 1690] }),
  routes: storefront({
    name: "Szappanműhely",
    locale: "hu-HU",
    currency: "HUF",
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js") + APP,
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
    cartLink: (s) =>
      `<div class="dropdown"><button class="btn dropdown-toggle" data-bs-toggle="dropdown">${s.shop.count} termék – ${s.price(s.shop.total)}</button><div class="dropdown-menu p-3">${s.lines()}<a href="/cart">Kosár megtekintése</a></div></div>`,
    cart: (s) =>
      `${s.lines()}<button id="penztar" class="btn btn-success">Tovább a pénztárhoz</button><div class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"></div></div></div>`,
    routes: (s) => ({
      "GET /penztar/urlap": () =>
        s.shop.checkout(
          `<form method="post" action="/checkout"><h2>${s.words.details}</h2>${s.fields()}<button>${s.words.order}</button></form>`,
        ),
    }),
  }),
};
