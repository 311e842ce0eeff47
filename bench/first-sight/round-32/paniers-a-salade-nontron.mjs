import { catalog, optionTags, picture, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { escargot: ["Panier escargot", 29], pliant: ["Panier pliant", 24], boule: ["Panier boule", 34] },
    { options: { attribute_diametre: ["22 cm", "26 cm"] } },
  ),
  solution: [
    "#tarteaucitronAllDenied2",
    "article a",
    ".select2-selection",
    ".select2-results__option:has-text('26 cm')",
    "#buy button",
    ".woocommerce-message a",
    "text=Valider la commande",
  ],
  routes: storefront({
    name: "Le Fil Tordu",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: { list: "/boutique/", product: "/produit/:id/", cart: "/panier/", checkout: "/commander/" },
    words: { checkout: "Valider la commande" },
    head: `${stylesheet("select2/dist/css/select2.min.css")}${script("jquery/dist/jquery.min.js")}${script("select2/dist/js/select2.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage="fr";tarteaucitron.init({orientation:"bottom",highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,showIcon:false});tarteaucitron.services.audience={key:"audience",type:"analytic",name:"Audience",needConsent:true,cookies:[],js:function(){}};(tarteaucitron.job=tarteaucitron.job||[]).push("audience");document.addEventListener("click",function(e){if(e.target.closest("#tarteaucitronAllDenied2,#tarteaucitronPersonalize2"))fetch("/_answered/cookies")},true)</script>`,
    css: ".disabled{opacity:.5}.woocommerce-message{border-top:3px solid #7a4;background:#f6f6f6;padding:16px}",
    card: (p, s) =>
      `<article class="product"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2>${s.price(p.price)}</a><br><a class="button" href="${s.link(p)}">Choix des options</a></article>`,
    buy: (p) =>
      `<form id="buy" class="variations_form cart" method="post"><table class="variations"><tr><th><label for="diametre">Diamètre</label></th><td><select id="diametre" name="attribute_diametre"><option value="">Choisir une option</option>${optionTags(p.options.attribute_diametre)}</select></td></tr></table><input type="number" name="quantity" value="1" min="1" aria-label="Quantité de produits"> <button class="single_add_to_cart_button disabled" name="add-to-cart" value="${p.id}">Ajouter au panier</button></form><script>jQuery("#diametre").select2({width:220,minimumResultsForSearch:-1}).on("change",function(){jQuery("#buy button").toggleClass("disabled",!this.value)});jQuery("#buy").on("submit",function(){if(!jQuery("#diametre").val()){alert("Choisissez un diamètre avant d’ajouter ce produit.");return false}})</script>`,
    routes: (s) => ({
      "POST /produit/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">« ${product.name} » a été ajouté à votre panier. <a href="/panier/">Voir le panier</a></div>`
            : `<p role="alert">${s.words.choose}</p>`,
        ),
    }),
  }),
};
