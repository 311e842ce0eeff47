// Bulma, with the products reached through a menu that opens on hover.
import { catalog, hover, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [hover(".navbar-link"), ".navbar-dropdown a", "article a", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ sztorcowa: ["Deska sztorcowa", 249], serowa: ["Deska do serów", 119] }),
  routes: storefront({
    name: "Dębowa Deska",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { list: "/pl/c/Deski/12", product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/step2" },
    words: { checkout: "Zamawiam", order: "Podsumowanie" },
    header: (s) =>
      `<nav class="navbar"><a class="navbar-item" href="/">Dębowa Deska</a><div class="navbar-item has-dropdown is-hoverable"><a class="navbar-link">Oferta</a><div class="navbar-dropdown"><a class="navbar-item" href="/pl/c/Deski/12">Deski do krojenia</a></div></div><a class="navbar-item" href="/pl/basket">Koszyk: ${s.price(s.shop.total)}</a></nav>`,
    home: () =>
      `<section class="hero is-medium is-light"><div class="hero-body"><h1 class="title">Z polskiego dębu, na lata</h1></div></section>`,
  }),
};
