// PrestaShop Classic: the add goes to the cart controller, a modal follows, and tarteaucitron asks about cookies.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#tarteaucitronAllDenied2",
    ".product-title a",
    ".add-to-cart",
    "#blockcart-modal a",
    ".checkout a",
    see("[name=firstname]"),
  ],
  products: catalog(
    { "12-bolee-rayee": ["Bolée rayée", 9.9], "17-pichet": ["Pichet à cidre", 27] },
    { options: { "group[2]": ["Rouge", "Bleu"] } },
  ),
  routes: storefront({
    name: "Bolées de Cornouaille",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/3-vaisselle", product: "/vaisselle/:id.html", cart: "/panier", checkout: "/commande" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage='fr';tarteaucitron.init({orientation:'bottom',DenyAllCta:true,AcceptAllCta:true,highPrivacy:true,showIcon:false});tarteaucitron.services.audience={key:'audience',type:'analytic',name:'Audience',needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push('audience');addEventListener('click',e=>e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny')&&fetch('/_answered/cookies'),true)</script>`,
    card: (p, s) =>
      `<article class="product-miniature">${picture(p)}<h2 class="h5 product-title"><a href="${s.link(p)}">${p.name}</a></h2>${s.price(p.price)}</article>`,
    buy: (p) =>
      `<form id="add-to-cart-or-refresh" action="/panier" method="post"><input type="hidden" name="id_product" value="${p.id}"><label>Couleur <select name="group[2]">${optionTags(p.options["group[2]"])}</select></label><p><label>Quantité <input name="qty" type="number" value="1"></label></p><button class="btn btn-info add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button></form><script>document.forms['add-to-cart-or-refresh'].onsubmit=async function(e){e.preventDefault();await fetch('/panier',{method:'POST',body:new URLSearchParams([...new FormData(this),['add',1],['action','update']])});const d=await(await fetch('/module/ps_shoppingcart/ajax',{method:'POST'})).json();document.querySelector('#blockcart-modal')?.remove();document.body.insertAdjacentHTML('beforeend',d.modal);new bootstrap.Modal('#blockcart-modal').show()}</script>`,
    cart: (s) =>
      `<div class="cart-grid">${s.lines()}<div class="checkout"><a class="btn btn-info" href="/commande">Commander</a></div></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><b>Commander en tant qu'invité</b><form method="post" action="/commande/adresse">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<label>Mot de passe (optionnel) <input type="password" name="password"></label><button>Continuer</button></form></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
    routes: (s) => ({
      "POST /panier": ({ data }) => ({ success: s.shop.add(data.id_product, data, data.qty) }),
      "POST /commande/adresse": () => s.shop.sent("contact", redirect("/commande")),
      "POST /module/ps_shoppingcart/ajax": () => ({
        modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-info" href="/panier?action=show">Commander</a></div></div></div>`,
      }),
    }),
  }),
};
