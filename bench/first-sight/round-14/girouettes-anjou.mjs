// PrestaShop Classic: a Bootstrap modal after the add, and tarteaucitron.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-title a",
    ".add-to-cart",
    "#blockcart-modal a.btn-primary",
    ".cart-detailed-actions a",
    see("#customer-form"),
  ],
  products: catalog(
    {
      "12-girouette-coq": ["Girouette coq", 119],
      "14-girouette-voilier": ["Girouette voilier", 135],
      "15-girouette-chat": ["Girouette chat", 109],
    },
    { options: { "group[1]": ["Zinc", "Cuivre"] } },
  ),
  routes: storefront({
    name: "Girouettes d’Anjou",
    locale: "fr-FR",
    currency: "EUR",
    paths: {
      list: "/3-girouettes",
      product: "/girouettes/:id.html",
      add: "/panier",
      cart: "/panier",
      checkout: "/commande",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage = 'fr'; tarteaucitron.init({ orientation: 'bottom', showIcon: false, DenyAllCta: true, AcceptAllCta: true, highPrivacy: true }); tarteaucitron.services.audience = { key: 'audience', type: 'analytic', name: 'Audience', needConsent: true, cookies: [], js: function () {} }; (tarteaucitron.job = tarteaucitron.job || []).push('audience'); addEventListener('click', (e) => { if (e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny')) fetch('/_answered/cookies'); }, true);</script>`,
    cartLink: (s) =>
      `<div class="blockcart cart-preview">${s.shop.count ? `<a rel="nofollow" href="/panier?action=show">Panier (${s.shop.count})</a>` : "<span>Panier (0)</span>"}</div>`,
    card: (p, s) =>
      `<article class="product-miniature js-product-miniature"><a href="${s.link(p)}" class="thumbnail">${picture(p)}</a><h2 class="h5 product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price" aria-label="Prix">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="product-variants"><span>Métal</span><select class="form-select" name="group[1]" aria-label="Métal">${optionTags(p.options["group[1]"])}</select></div><input type="number" name="quantity" id="quantity_wanted" value="1" aria-label="Quantité"> <button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button>`,
      ),
    added: (s) => ({
      success: true,
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><div class="modal-header"><h4>Produit ajouté au panier avec succès</h4><button class="btn-close" data-bs-dismiss="modal" aria-label="Fermer"></button></div><div class="modal-body">${s.lines()}<button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a href="/panier?action=show" class="btn btn-primary">Commander</a></div></div></div></div>`,
      preview: `<a href="/panier?action=show">Panier (${s.shop.count})</a>`,
    }),
    cart: (s) =>
      `<div class="cart-overview">${s.lines()}</div><div class="checkout cart-detailed-actions"><a href="/commande" class="btn btn-primary">Commander</a></div>`,
    checkout: (s) =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p><b>Commander en tant qu’invité</b> | <a href="#connexion">Connexion</a></p><form id="customer-form" method="post" action="/commande/client">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<label>Mot de passe (optionnel) <input type="password" name="password"></label><p><button class="btn btn-primary" name="continue">Continuer</button></p></form></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>${s.lines()}`,
    end: () => `<script>document.querySelector('.add-to-cart')?.addEventListener('click', async (e) => { e.preventDefault();
  const r = await (await fetch('/panier', { method: 'POST', body: new URLSearchParams([...new FormData(e.target.form), ['add', 1], ['action', 'update']]) })).json();
  document.querySelector('.blockcart').innerHTML = r.preview; document.getElementById('blockcart-modal')?.remove(); document.body.insertAdjacentHTML('beforeend', r.modal); new bootstrap.Modal('#blockcart-modal').show(); });</script>`,
    routes: (s) => ({
      "POST /commande/client": () =>
        s.view(
          "Adresses",
          `<form method="post" action="/commande">${s.fields()}<button>${s.words.order}</button></form>`,
        ),
    }),
  }),
};
