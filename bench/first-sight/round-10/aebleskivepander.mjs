// A Bulma theme; the cart leads through an offers page.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    "text=Nej tak",
    see("main input[name*=postcode]"),
  ],
  products: [
    ...catalog({ bleskivepande: ["Æbleskivepande", 449], vaffeljern: ["Vaffeljern", 599] }),
    { ...{ id: "pind", name: "Vendepind", price: 39 }, extra: true },
  ],
  routes: storefront({
    name: "Jernstøberiet",
    locale: "da-DK",
    currency: "DKK",
    head: stylesheet("bulma/css/bulma.min.css"),
    cart: (s) => `${s.lines()}<a class="btn button is-primary" href="/tilbehoer">${s.words.checkout}</a>`,
    routes: (s) => ({
      "GET /tilbehoer": () =>
        s.view(
          "Tilbehør",
          `<h1 class="title">Mangler du noget?</h1><div class="box">Vendepind, 39 kr.${s.addForm(s.shop.product("pind"))}</div><a class="button" href="/checkout">Nej tak, fortsæt til kassen</a>`,
        ),
    }),
  }),
};
