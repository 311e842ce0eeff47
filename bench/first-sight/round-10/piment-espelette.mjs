// A Bootstrap modal after the add, whose Commander leads to the cart.
import { APP, catalog, picture, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".modal a.btn",
    (page) => page.waitForLoadState(),
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "poudre-de-piment": ["Poudre de piment", 8.5], "corde-de-piments": ["Corde de piments", 24] }),
  routes: storefront({
    name: "Ferme Etxeko",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/2-accueil", product: "/accueil/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    checkout: (s) =>
      `<section class="checkout-step -current"><h1>1 ${s.words.details}</h1><form method="post">${s.fields("wrapped")}<button>${s.words.order}</button></form></section><section id="js-checkout-summary">${s.lines()}</section>`,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div>`,
  }),
};
