// React Select, with an extra offered between the cart and the checkout.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".fore__control",
    ".fore__option",
    "#buy button",
    "text=Til kassen",
    "text=Nei takk",
    see("#f-street"),
  ],
  products: catalog(
    { voks: ["Festevoks 45 g", 119], glider: ["Glider 60 g", 189] },
    { options: { fore: ["Kaldt", "Mildt"] } },
  ),
  routes: storefront({
    name: "Smørebua",
    locale: "nb-NO",
    currency: "NOK",
    head: APP,
    buy: (p, s) => s.addForm(p, `<div id="app"></div><p><button>Legg i kurven</button></p>`),
    cart: (s) => `${s.lines()}<a href="/kasse/tilbud">Til kassen</a>`,
    routes: (s) => ({
      "GET /kasse/tilbud": () =>
        s.view("Tilbud", `<h1>Har du glemt noe?</h1>${s.grid()}<a href="/checkout">Nei takk, gå videre</a>`),
    }),
  }),
};
