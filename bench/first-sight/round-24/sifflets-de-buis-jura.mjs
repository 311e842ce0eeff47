import { APP, catalog, inputs, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "12-merle": ["Appeau merle en buis", 19.9],
    "14-coucou": ["Appeau coucou", 16.5],
    "17-hulotte": ["Appeau hulotte", 24],
  }),
  solution: ["#tarteaucitronAllDenied2", "article a", "#buy button", "#blockcart a", "main a.btn", see("#f-email")],
  routes: storefront({
    name: "Tournerie Grandvaux",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/3-appeaux", product: "/appeaux/:id.html", cart: "/panier", checkout: "/commande" },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>tarteaucitron.init({orientation:"bottom",DenyAllCta:true,AcceptAllCta:true,highPrivacy:true,showIcon:false});var tarteaucitronForceLanguage="fr";tarteaucitron.services.audience={key:"audience",type:"analytic",name:"Audience",needConsent:true,cookies:[],js:function(){}};(tarteaucitron.job=tarteaucitron.job||[]).push("audience")</script>${APP}`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Quantité <input name="quantity" type="number" min="1" value="1" style="width:70px"></p><button class="btn btn-primary text-uppercase">Ajouter au panier</button><p>Derniers articles en stock</p>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<div id="blockcart" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><h4 class="modal-header">Produit ajouté au panier avec succès</h4><div class="modal-body"></div><div class="modal-footer"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    checkout: () =>
      `<h1>1 Informations personnelles</h1><p><b>Commander en tant qu’invité</b></p><form method="post" action="/commande/client">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<p>Mot de passe (facultatif) <input type="password" name="password"></p><button class="btn btn-primary">Continuer</button></form><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
  }),
};
