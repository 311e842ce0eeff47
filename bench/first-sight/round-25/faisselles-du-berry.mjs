import { APP, catalog, inputs, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "14-faisselle": ["Faisselle en grès", 16],
    "15-louche": ["Louche à mouler", 22],
    "16-egouttoir": ["Égouttoir à fromage", 34],
  }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    "#blockcart-modal a",
    "main a.btn",
    see("#f-firstname"),
  ],
  routes: storefront({
    name: "Faisselles du Berry",
    locale: "fr",
    currency: "EUR",
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") +
      script("bootstrap/dist/js/bootstrap.bundle.min.js") +
      script("tarteaucitronjs/tarteaucitron.min.js") +
      APP,
    paths: { list: "/3-laiterie", product: "/laiterie/:id.html", cart: "/panier", checkout: "/commande" },
    added: (s) => s.shop.cart,
    end: () =>
      `<div class="modal fade" id="blockcart-modal" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4><button class="btn btn-secondary mb-2" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div><script>tarteaucitron.init({orientation:"bottom",highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,showIcon:false});tarteaucitron.services.audience={key:"audience",type:"analytic",name:"Audience",needConsent:true,cookies:[],js:function(){}};tarteaucitron.job=["audience"]</script>`,
    checkout: () =>
      `<h1>1. Informations personnelles</h1><div class="nav nav-tabs" role="tablist"><button class="nav-link active" role="tab" data-bs-toggle="tab" data-bs-target="#guest">Commander en tant qu’invité</button><button class="nav-link" role="tab" data-bs-toggle="tab" data-bs-target="#login">Connexion</button></div><div class="tab-content"><form class="tab-pane active" id="guest" method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<label>Mot de passe (optionnel) <input type="password" name="password"></label><button>Continuer</button></form><form class="tab-pane" id="login" method="post" action="/connexion"><input name="email" aria-label="E-mail"><input type="password" aria-label="Mot de passe"><button>Se connecter</button></form></div><h2>2. Adresses</h2><h2>3. Livraison</h2>`,
    routes: (s) => ({ "POST /connexion": () => s.shop.sent("sign-in", redirect("/commande")) }),
  }),
};
