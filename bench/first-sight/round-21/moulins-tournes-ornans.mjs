// PrestaShop-like: a confirmation modal, "Commander" twice over, and a tarteaucitron bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-title a", ".add-to-cart", "#blockcart-modal a", ".cart-summary a", see("#f-firstname")],
  products: catalog(
    { "12-moulin-hetre": ["Moulin à sel en hêtre", 32], "14-moulin-noyer": ["Moulin à sel en noyer", 46] },
    { options: { "group[1]": ["12 cm", "18 cm"] } },
  ),
  routes: storefront({
    name: "Moulins du Doubs",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: { list: "/3-moulins", product: "/moulins/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage='fr';tarteaucitron.init({orientation:'bottom',showIcon:false,DenyAllCta:true,AcceptAllCta:true,highPrivacy:true});tarteaucitron.services.audience={key:'audience',type:'analytic',name:'Audience',needConsent:true,cookies:[],js:function(){}};(tarteaucitron.job=tarteaucitron.job||[]).push('audience');document.addEventListener('click',e=>{if(e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny'))fetch('/_answered/cookies')},true)</script>`,
    cartLink: (s) =>
      `<div class="blockcart">${s.shop.count ? `<a rel="nofollow" href="/panier?action=show">Panier (${s.shop.count})</a>` : "<span>Panier (0)</span>"}</div>`,
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="h5 product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      `${s.addForm(p, `<div class="product-variants"><span>Hauteur</span> <select name="group[1]" aria-label="Hauteur">${optionTags(p.options["group[1]"])}</select></div><p>Quantité <input id="quantity_wanted" name="quantity" type="number" value="1" aria-label="Quantité"></p><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button>`)}<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"></div></div></div>${script("bootstrap/dist/js/bootstrap.min.js")}<script>buy.onsubmit=async e=>{e.preventDefault();const r=await(await fetch('/panier',{method:'POST',body:new URLSearchParams([...new FormData(buy),['add',1],['action','update']])})).json();document.querySelector('.modal-content').innerHTML=r.modal;document.querySelector('.blockcart').innerHTML=r.preview;new bootstrap.Modal('#blockcart-modal').show()}</script>`,
    added: (s) => ({
      preview: `<a href="/panier?action=show">Panier (${s.shop.count})</a>`,
      modal: `<h4>Produit ajouté au panier avec succès</h4>${s.lines()}<div><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-primary" href="/panier?action=show">Commander</a></div>`,
    }),
    cart: (s) =>
      `<div class="card card-body cart-summary">${s.lines()}<a class="btn btn-primary" href="/commande">Commander</a></div>`,
    checkout: () =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p>Commander en tant qu’invité</p><form method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail", address1: "Adresse" })}<button class="btn btn-primary">Commande avec obligation de paiement</button></form></section>`,
  }),
};
