// A PrestaShop-like theme with the block-cart modal and a tarteaucitron banner.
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
    { "12-mariniere-barfleur": ["Marinière Barfleur", 59], "15-pull-goury": ["Pull marin Goury", 119] },
    { options: { "group[1]": ["S", "M", "L"] } },
  ),
  routes: storefront({
    name: "Marinières du Cotentin",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: {
      list: "/3-vetements",
      product: "/vetements/:id.html",
      add: "/panier",
      cart: "/panier",
      checkout: "/commande",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage="fr";tarteaucitron.init({orientation:"bottom",DenyAllCta:true,AcceptAllCta:true,highPrivacy:true,showIcon:false});tarteaucitron.services.audience={key:"audience",type:"analytic",name:"Mesure d’audience",needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push("audience");addEventListener("click",e=>{if(e.target.closest(".tarteaucitronAllow,.tarteaucitronDeny"))fetch("/_answered/cookies")},true)</script>`,
    header: (s) =>
      `<header id="header"><a href="/">Marinières du Cotentin</a><a href="/3-vetements">VÊTEMENTS</a><div class="blockcart ms-auto">${s.shop.count ? `<a rel="nofollow" href="/panier?action=show">Panier (${s.shop.count})</a>` : "Panier (0)"}</div></header>`,
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}#/1-taille-s">${picture(p)}</a><h2 class="h5 product-title"><a href="${s.link(p)}#/1-taille-s">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<span class="control-label">Taille</span><select class="form-select w-25" aria-label="Taille" name="group[1]">${optionTags(p.options["group[1]"])}</select><p class="mt-3"><input id="quantity_wanted" type="number" name="quantity" value="1" aria-label="Quantité"></p><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button>`,
      ),
    added: (s) => ({
      success: true,
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<div class="cart-content-btn"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    }),
    end: () =>
      `<script>document.querySelector(".add-to-cart")?.addEventListener("click",async e=>{e.preventDefault();const body=new URLSearchParams(new FormData(e.target.form));body.set("add",1);body.set("action","update");const r=await(await fetch("/panier",{method:"POST",body})).json();document.getElementById("blockcart-modal")?.remove();document.body.insertAdjacentHTML("beforeend",r.modal);document.querySelector(".blockcart").innerHTML='<a href="/panier?action=show">Panier</a>';new bootstrap.Modal("#blockcart-modal").show()})</script>`,
    cart: (s) =>
      `<div class="card p-3">${s.lines()}<div class="checkout cart-detailed-actions"><a class="btn btn-primary" href="/commande">Commander</a></div></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p><b>Commander en tant qu’invité</b></p><form id="customer-form" method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail", address1: "Adresse" })}<label>Mot de passe (optionnel) <input type="password" name="password"></label><p><button class="btn btn-primary">Commander avec obligation de paiement</button></p></form></section>`,
  }),
};
