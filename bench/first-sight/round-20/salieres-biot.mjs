// PrestaShop: a confirmation modal after the add, with tarteaucitron at the foot of the page.
import { catalog, each, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-title a",
    ".add-to-cart",
    "#blockcart-modal a",
    ".cart-detailed-actions a",
    see("[name=lastname]"),
  ],
  products: catalog(
    { "12-saliere-bullee": ["Salière en verre bullé", 21], "15-main-de-sel": ["Main de sel", 34] },
    { options: { couleur: ["Turquoise", "Ambre"] } },
  ),
  routes: storefront({
    name: "Verrerie des Combes",
    locale: "fr-FR",
    currency: "EUR",
    paths: {
      list: "/3-arts-de-la-table",
      product: "/arts-de-la-table/:id.html",
      cart: "/panier",
      add: "/panier",
      checkout: "/commande",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>tarteaucitron.init({orientation:'bottom',highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,showIcon:false});tarteaucitron.services.audience={key:'audience',type:'analytic',name:'Mesure d’audience',needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push('audience');addEventListener('click',e=>e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny')&&fetch('/_answered/cookies'),true)</script>`,
    card: (p, s) =>
      `<article class="product-miniature">${picture(p)}<h3 class="h5 product-title"><a href="${s.link(p)}#/8-couleur-turquoise">${p.name}</a></h3><span class="price">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      `${s.addForm(p, `<div class="product-variants">Couleur : ${each(p.options.couleur, (c, i) => `<label class="me-3"><input class="input-color" type="radio" name="couleur" value="${c}" ${i ? "" : "checked"}> ${c}</label>`)}</div><input id="quantity_wanted" type="number" name="quantity" value="1" aria-label="Quantité"><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button>`)}<div class="modal fade" id="blockcart-modal" tabindex="-1"></div><script>buy.onsubmit=async e=>{e.preventDefault();const j=await(await fetch('/panier?ajax=1&action=update',{method:'POST',body:new FormData(buy)})).json(),m=document.getElementById('blockcart-modal');m.innerHTML=j.modal;count.textContent=j.count;new bootstrap.Modal(m).show()}</script>`,
    added: (s) => ({
      count: s.shop.count,
      modal: `<div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<div><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div>`,
    }),
    cart: (s) =>
      `<div class="cart-overview">${s.lines()}</div><div class="checkout cart-detailed-actions"><a class="btn btn-primary" href="/commande">Commander</a></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p><b>Commander en tant qu'invité</b> | Connexion</p><form onsubmit="return false">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<label>Mot de passe (optionnel) <input type="password" name="password"></label><button class="btn btn-primary">Continuer</button></form></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
  }),
};
