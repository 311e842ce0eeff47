// Materialize cards with a floating icon button, and a side nav as the cart.
import { APP, catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [(page) => page.waitForLoadState(), "article button", "#cesto a", see("#f-street")],
  products: catalog({ couve: ["Saladeira couve", 32], sardinha: ["Sardinha de faiança", 18] }),
  routes: storefront({
    name: "Louça das Caldas",
    locale: "pt-PT",
    currency: "EUR",
    head: [
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css"),
      stylesheet("material-icons/iconfont/filled.css"),
      script("@materializecss/materialize/dist/js/materialize.min.js"),
      APP,
    ].join(""),
    card: (p, s) =>
      `<article class="card"><div class="card-image">${picture(p)}<button class="btn-floating halfway-fab" data-id="${p.id}"><i class="material-icons">add_shopping_cart</i></button></div><div class="card-content"><a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)}</p></div></article>`,
    buy: (p) => `<button class="btn" data-id="${p.id}">Juntar ao cesto</button>`,
    added: (s) => `${s.lines()}<a class="btn" href="/checkout">Concluir compra</a>`,
    end: () => `<div id="cesto" class="sidenav"></div>`,
  }),
};
