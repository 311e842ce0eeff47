// A cached page holds a stale token, so the add is refused.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see("text=Jeton")],
  products: catalog({ "triplette-acier": ["Triplette acier", 89], "cochonnet-buis": ["Cochonnet buis", 3] }),
  routes: storefront({
    name: "La Boule Lyonnaise",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/2-accueil", product: "/accueil/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    checkout: (s) =>
      `<section class="checkout-step -current"><h1>1 ${s.words.details}</h1><form method="post">${s.fields("wrapped")}<button>${s.words.order}</button></form></section><section id="js-checkout-summary">${s.lines()}</section>`,
    routes: (s) => ({
      "POST /panier": ({ data }) =>
        s.shop.dropAdd(data.id, status(403, s.cartPage(`<p role="alert">Jeton de sécurité invalide.</p>`))),
    }),
  }),
};
