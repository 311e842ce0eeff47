// PrestaShop classic: the add posts to the cart's address and opens a modal. Tarteaucitron asks about cookies.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-title a", ".add-to-cart", "#blockcart-modal a", ".checkout a", see("[name=firstname]")],
  products: catalog(
    { "14-bougie-figuier": ["Bougie Figuier", 26], "17-bougie-garrigue": ["Bougie Garrigue", 28] },
    { options: { "group[1]": ["180 g", "320 g"] } },
  ),
  routes: storefront({
    name: "Bougies du Luberon",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/3-bougies", product: "/bougies/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${stylesheet("material-icons/iconfont/filled.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>tarteaucitron.init({orientation:'bottom',showIcon:false,highPrivacy:true,DenyAllCta:true,AcceptAllCta:true});tarteaucitron.services.audience={key:'audience',type:'analytic',name:'Mesure d’audience',needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push('audience');addEventListener('click',e=>{if(e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny'))fetch('/_answered/cookies')},true)</script>`,
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p, 250)}</a><h3 class="product-title"><a href="${s.link(p)}">${p.name}</a></h3><span class="price">${s.price(p.price)}</span></article>`,
    buy: (p) =>
      `<form id="add-to-cart-or-refresh" action="/panier" method="post"><input type="hidden" name="id_product" value="${p.id}"><span class="control-label">Contenance</span> <select name="group[1]" aria-label="Contenance">${optionTags(p.options["group[1]"])}</select><p class="mt-3"><input name="qty" type="number" min="1" value="1" aria-label="Quantité"> <button class="btn btn-primary add-to-cart" data-button-action="add-to-cart"><i class="material-icons">shopping_cart</i> Ajouter au panier</button></p></form>`,
    cart: (s) =>
      `<div class="cart-overview">${s.lines()}</div><div class="checkout cart-detailed-actions"><a class="btn btn-primary" href="/commande">Commander</a></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p><b>Commander en tant qu'invité</b> | Connexion</p><form id="customer-form" method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<button name="continue" class="btn btn-primary">Continuer</button></form></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
    end: () =>
      `<script>document.getElementById('add-to-cart-or-refresh')?.addEventListener('submit',async e=>{e.preventDefault();const body=new URLSearchParams(new FormData(e.target));body.set('add',1);body.set('action','update');const r=await(await fetch('/panier',{method:'POST',body})).json();document.getElementById('blockcart-modal')?.remove();document.body.insertAdjacentHTML('beforeend',r.modal);count.textContent=r.count;new bootstrap.Modal('#blockcart-modal').show()})</script>`,
    added: (s) => ({
      count: s.shop.count,
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<div><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-primary" href="/panier?action=show"><i class="material-icons">done</i>Commander</a></div></div></div></div>`,
    }),
    routes: (s) => ({
      "POST /panier": ({ data }) => s.add({ data: { ...data, id: data.id_product, quantity: data.qty } }),
    }),
  }),
};
