// A PrestaShop-like theme with its blockcart modal and a tarteaucitron bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-title a",
    (tab) => tab.waitForLoadState(),
    ".add-to-cart",
    "#blockcart-modal a",
    ".cart-detailed-actions a",
    see("#customer-form"),
  ],
  products: catalog(
    { "12-cocotte-ronde": ["Cocotte ronde en fonte", 119], "15-terrine": ["Terrine émaillée", 69] },
    { options: { "group[1]": ["24 cm", "28 cm"] } },
  ),
  routes: storefront({
    name: "Fonderie de Thiérache",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: { list: "/3-cuisson", product: "/cuisson/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage='fr';tarteaucitron.init({orientation:'bottom',highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,showIcon:false});tarteaucitron.services.audience={key:'audience',type:'analytic',name:'Audience',needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push('audience');document.addEventListener('click',e=>{if(e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny'))fetch('/_answered/cookies')},true)</script>`,
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="h5 product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price" aria-label="Prix">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="product-variants"><span class="control-label">Diamètre</span> <select name="group[1]" aria-label="Diamètre">${optionTags(p.options["group[1]"])}</select></div><input type="hidden" name="action" value="update"><button class="btn btn-primary add-to-cart mt-3" data-button-action="add-to-cart"><i aria-hidden="true">🛒</i> Ajouter au panier</button>`,
      ),
    added: (s) => ({
      success: true,
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<div class="cart-content-btn"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    }),
    end: () =>
      `<script>document.forms.buy?.addEventListener('submit',async e=>{e.preventDefault();const j=await(await fetch('/panier',{method:'POST',body:new URLSearchParams(new FormData(e.target))})).json();document.getElementById('blockcart-modal')?.remove();document.body.insertAdjacentHTML('beforeend',j.modal);new bootstrap.Modal('#blockcart-modal').show()})</script>`,
    cart: (s) =>
      `<div class="cart-overview">${s.lines()}</div><div class="checkout cart-detailed-actions"><a class="btn btn-primary" href="/commande">Commander</a></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p><b>Commander en tant qu'invité</b></p><form id="customer-form" onsubmit="return false">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<button name="continue" class="btn btn-primary">Continuer</button></form></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
  }),
};
