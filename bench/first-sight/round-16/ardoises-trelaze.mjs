// A PrestaShop 1.6-like theme: a hover cart block, a confirmation layer and a tarteaucitron bar.
import { catalog, inputs, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.product-name",
    "#add_to_cart button",
    "#layer_cart a",
    ".standard-checkout",
    "#opc_guestCheckout",
    see("#new_account_form"),
  ],
  products: catalog({
    "8-plateau-fromage": ["Plateau à fromage en ardoise", 24],
    "11-etiquettes": ["Étiquettes de jardin, lot de 6", 13.5],
  }),
  routes: storefront({
    name: "Ardoises de Trélazé",
    locale: "fr-FR",
    currency: "EUR",
    paths: {
      list: "/5-arts-de-la-table",
      product: "/table/:id.html",
      add: "/panier",
      cart: "/commande",
      checkout: "/commande/invite",
    },
    head: `${script("jquery/dist/jquery.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>var tarteaucitronForceLanguage='fr';tarteaucitron.init({orientation:'bottom',showIcon:false,highPrivacy:true,AcceptAllCta:true,DenyAllCta:true});tarteaucitron.services.stats={key:'stats',type:'analytic',name:'Statistiques',needConsent:true,cookies:[],js(){}};tarteaucitron.job=['stats'];addEventListener('click',e=>{if(e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny'))fetch('/_answered/cookies')},true)</script>`,
    css: "#layer_cart{display:none;position:fixed;top:120px;left:25%;width:50%;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0004}.cross{float:right;cursor:pointer}.cart_block{display:none;position:absolute;background:#444;color:#fff}.shopping_cart:hover .cart_block{display:block}",
    cartLink: (s) =>
      `<div class="shopping_cart"><a href="/commande" title="Voir mon panier"><b>Panier</b> <span class="ajax_cart_quantity">${s.shop.count || "(vide)"}</span></a><div class="cart_block">Livraison à définir</div></div>`,
    card: (p, s) =>
      `<div class="ajax_block_product">${picture(p)}<h5><a class="product-name" href="${s.link(p)}">${p.name}</a></h5><span class="product-price">${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<p id="quantity_wanted_p"><label>Quantité <input name="quantity" value="1" size="2"></label></p><p id="add_to_cart"><button name="Submit" class="exclusive"><span>Ajouter au panier</span></button></p>',
      ),
    added: (s) => ({ hasError: false, nbTotalProducts: s.shop.count }),
    end: () =>
      `<div id="layer_cart"><span class="cross" title="Fermer la fenêtre">✖</span><h2>Produit ajouté au panier avec succès</h2><span class="continue">‹ Continuer mes achats</span> <a href="/commande" rel="nofollow">Commander ›</a></div><script>$('#buy').submit(function(){$.post('/panier?rand='+Date.now(),$(this).serialize(),r=>{$('.ajax_cart_quantity').text(r.nbTotalProducts);$('#layer_cart').fadeIn()});return false});$('.cross,.continue').click(()=>$('#layer_cart').fadeOut())</script>`,
    cart: (s) =>
      `<p>01. Récapitulatif — 02. Connexion — 03. Adresse</p>${s.lines()}<p class="cart_navigation"><a class="standard-checkout" href="/authentification">Commander ›</a></p>`,
    checkout: () =>
      `<form id="new_account_form" onsubmit="return false"><h1>Commande express</h1>${inputs("labelled", { guest_email: "Adresse e-mail", customer_lastname: "Nom", address1: "Adresse", postcode: "Code postal" })}<button>Enregistrer</button></form>`,
    routes: (s) => ({
      "GET /authentification": () =>
        s.view(
          "Identifiez-vous",
          `<div class="grid"><form method="post"><h3>Déjà inscrit ?</h3><input name="email" placeholder="Adresse e-mail"> <input type="password" name="passwd" placeholder="Mot de passe"> <button>Connexion</button></form><div><h3>Nouveau client</h3><button id="opc_guestCheckout" onclick="location='/commande/invite'">Commander sans créer de compte</button></div></div>`,
        ),
      "POST /authentification": () => s.shop.sent("sign-in", redirect("/authentification")),
    }),
  }),
};
