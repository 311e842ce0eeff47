// PrestaShop: tarteaucitron, colour radios, and the usual confirmation modal.
import { catalog, each, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#tarteaucitronAllDenied2",
    ".product-thumbnail",
    ".add-to-cart",
    "#blockcart-modal a.btn",
    ".cart-detailed-actions a",
    see("#f-firstname"),
  ],
  products: catalog(
    { "12-beurrier-breton": ["Beurrier à eau breton", 29], "15-pot-a-sel": ["Pot à sel en grès", 24] },
    { options: { "group[2]": ["Bleu", "Sable"] } },
  ),
  routes: storefront({
    name: "Grès de Puisaye",
    locale: "fr-FR",
    currency: "EUR",
    paths: {
      list: "/3-arts-de-la-table",
      product: "/table/:id.html",
      add: "/panier",
      cart: "/panier",
      checkout: "/commande",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage='fr';tarteaucitron.init({orientation:'bottom',DenyAllCta:true,AcceptAllCta:true,highPrivacy:true,showIcon:false});tarteaucitron.services.audience={key:'audience',type:'analytic',name:'Audience',needConsent:true,cookies:[],js(){}};tarteaucitron.job=['audience'];addEventListener('click',e=>{if(e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny'))fetch('/_answered/cookies')},true)</script>`,
    cartLink: (s) =>
      `<div class="blockcart">${s.shop.count ? `<a rel="nofollow" href="/panier?action=show">Panier (${s.shop.count})</a>` : "Panier (0)"}</div>`,
    card: (p, s) =>
      `<article class="product-miniature"><a class="product-thumbnail" href="${s.link(p)}">${picture(p, 250)}</a><h2 class="h6">${p.name}</h2><span class="price">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      `${s.addForm(p, `<p>Émail ${each(p.options["group[2]"], (v, i) => `<label aria-label="${v}"><input class="input-color" type="radio" name="group[2]" value="${v}" ${i ? "" : "checked"}><span style="padding:4px 14px;background:${i ? "tan" : "navy"}"></span></label> `)}</p><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button>`)}<script>buy.onsubmit=async e=>{e.preventDefault();const r=await(await fetch('/panier',{method:'POST',body:new URLSearchParams(new FormData(buy))})).json();document.getElementById('blockcart-modal')?.remove();document.body.insertAdjacentHTML('beforeend',r.modal);new bootstrap.Modal('#blockcart-modal').show()}</script>`,
    added: (s) => ({
      success: true,
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<div class="cart-content-btn"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    }),
    cart: (s) =>
      `${s.lines()}<div class="checkout cart-detailed-actions"><a class="btn btn-primary" href="/commande">Commander</a></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p>Commander en tant qu’invité</p><form id="customer-form" method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail", address1: "Adresse" })}<button class="btn btn-primary">Commander avec obligation de paiement</button></form></section>`,
  }),
};
