// An Osano cookie bar, and a Notyf toast after the add.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/kurv']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ braende: ["Brændekurv", 650], cykel: ["Cykelkurv", 420] }),
  routes: storefront({
    name: "Pileflet",
    locale: "da-DK",
    currency: "DKK",
    head:
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js") +
      stylesheet("notyf/notyf.min.css") +
      APP,
    paths: { cart: "/kurv" },
    added: (s) => s.shop.cart,
  }),
};
