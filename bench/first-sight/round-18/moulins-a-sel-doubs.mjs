// PrestaShop: a Bootstrap cart modal, and a tarteaucitron bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-title a",
    ".add-to-cart",
    "#blockcart-modal a",
    ".cart-detailed-actions a",
    see("[name=firstname]"),
  ],
  products: catalog(
    { "12-moulin-hetre": ["Moulin à sel en hêtre", 29.9], "13-moulin-olivier": ["Moulin à sel en olivier", 44] },
    { options: { "group[1]": ["12 cm", "18 cm"] } },
  ),
  routes: storefront({
    name: "Tournerie du Doubs",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/3-moulins", product: "/moulins/:id.html", cart: "/panier", add: "/panier", checkout: "/commande" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>tarteaucitron.init({orientation:'bottom',highPrivacy:true,AcceptAllCta:true,DenyAllCta:true,showIcon:false});tarteaucitron.services.mesure={key:'mesure',type:'analytic',name:'Audience',needConsent:true,cookies:[],js:function(){}};(tarteaucitron.job=tarteaucitron.job||[]).push('mesure');document.addEventListener('click',e=>{if(e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny'))fetch('/_answered/cookies')},true)</script>`,
    card: (p, s) =>
      `<article class="product-miniature js-product-miniature">${picture(p)}<h2 class="h5 product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label>Hauteur <select class="form-select" name="group[1]">${optionTags(p.options["group[1]"])}</select></label><input type="hidden" name="add" value="1"><p><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button></p>`)}<script>buy.onsubmit=async e=>{e.preventDefault();const r=await(await fetch('/panier',{method:'POST',body:new URLSearchParams(new FormData(buy))})).json();document.getElementById('blockcart-modal')?.remove();document.body.insertAdjacentHTML('beforeend',r.modal);new bootstrap.Modal('#blockcart-modal').show()}</script>`,
    added: (s) => ({
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div>`,
    }),
    cart: (s) =>
      `<div class="cart-overview">${s.lines()}</div><div class="checkout cart-detailed-actions"><a href="/commande" class="btn btn-primary">Commander</a></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p>Commander en tant qu'invité</p><form id="customer-form" onsubmit="return false">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<label>Mot de passe (optionnel) <input type="password" name="password"></label><button class="btn btn-primary">Continuer</button></form></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
  }),
};
