// The checkout's gateway times out.
import { catalog, pause, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "main a.btn", see("text=504")],
  products: catalog({ "cataplana-de-cobre": ["Cataplana de cobre", 95], "tacho-de-cobre": ["Tacho de cobre", 70] }),
  routes: storefront({
    name: "Cobres de Loulé",
    locale: "pt-PT",
    currency: "EUR",
    paths: { list: "/2-accueil", product: "/accueil/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    checkout: (s) =>
      `<section class="checkout-step -current"><h1>1 ${s.words.details}</h1><form method="post">${s.fields("wrapped")}<button>${s.words.order}</button></form></section><section id="js-checkout-summary">${s.lines()}</section>`,
    routes: () => ({
      "GET /commande": () =>
        pause(2500).then(() => status(504, "<center><h1>504 Gateway Time-out</h1><hr>nginx</center>")),
    }),
  }),
};
