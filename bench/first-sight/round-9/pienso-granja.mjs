// The cart's link is a Rails-style POST that turns a member's cart into a delivery note.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "a.btn",
    see("text=#1001"),
  ],
  products: catalog({ "pienso-ponedoras": ["Pienso ponedoras", 17], "maiz-partido": ["Maíz partido", 13] }),
  routes: storefront({
    name: "Cooperativa San Isidro",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/2-accueil", product: "/accueil/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    checkout: (s) =>
      `<section class="checkout-step -current"><h1>1 ${s.words.details}</h1><form method="post">${s.fields("wrapped")}<button>${s.words.order}</button></form></section><section id="js-checkout-summary">${s.lines()}</section>`,
    cart: (s) =>
      `${s.lines()}<p>Socio 318</p><a class="btn" href="/albaranes" data-method="post" rel="nofollow">Continuar</a>`,
    routes: (s) => ({ "POST /albaranes": () => s.order("Pedido") }),
    head: APP,
  }),
};
