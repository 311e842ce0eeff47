// Bulma, with categories first and a delivery step before the address.
import { catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a.box",
    "article a",
    "#buy button",
    "main a.btn",
    "text=Kuriér",
    "main form button",
    see("#f-street"),
  ],
  products: catalog({ valaska: ["Valaška zdobená", 48], crpak: ["Črpák javorový", 62] }),
  routes: storefront({
    name: "Valašky a črpáky",
    locale: "sk-SK",
    currency: "EUR",
    head: stylesheet("bulma/css/bulma.min.css"),
    home: () =>
      `<h1 class="title">Ručná práca</h1><a class="box" href="/shop">Drevorezba</a><a class="box" href="/info/about">O dielni</a>`,
    cart: (s) => `${s.lines()}<a class="btn button is-primary" href="/doprava">Pokračovať</a>`,
    routes: (s) => ({
      "GET /doprava": () =>
        s.view(
          "Doprava",
          `<h1 class="title">Doprava a platba</h1><form action="/checkout">${each(["Kuriér", "Osobný odber"], (v) => `<p><label class="radio"><input type="radio" name="doprava" value="${v}" required> ${v}</label></p>`)}<button class="button">Pokračovať</button></form>`,
        ),
    }),
  }),
};
