import { APP, catalog, inputs, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "12-cloche-verre": ["Cloche en verre soufflé", 49],
    "14-garde-manger": ["Garde-manger en hêtre", 65],
    "17-plateau": ["Plateau tournant", 38],
  }),
  solution: [
    "#tarteaucitronAllDenied2",
    "article a",
    ".add-to-cart",
    "#blockcart-modal a",
    "main a:has-text('Commander')",
    see("[name=firstname]"),
  ],
  routes: storefront({
    name: "Le Buron de Salers",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/3-accessoires", product: "/accessoires/:id.html", cart: "/panier", checkout: "/commande" },
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") +
      script("tarteaucitronjs/tarteaucitron.min.js") +
      `<script>tarteaucitron.init({orientation:"bottom",highPrivacy:true,AcceptAllCta:true,DenyAllCta:true,showIcon:false});var tarteaucitronForceLanguage="fr";tarteaucitron.services.audience={key:"audience",type:"analytic",name:"Mesure d’audience",needConsent:true,cookies:[],js:function(){}};tarteaucitron.job=["audience"]</script>` +
      APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><label>Quantité <input name="quantity" type="number" value="1"></label></p><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button><p>Derniers articles en stock</p>`,
      ),
    added: (site) => ({ count: site.shop.count, modal: site.lines() }),
    end: () =>
      `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><h4 class="modal-header">Produit ajouté au panier avec succès</h4><div class="modal-body"></div><div class="modal-footer"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    checkout: () =>
      `<h1>1 Informations personnelles</h1><p><b>Commander en tant qu’invité</b> | <a href="/info/about">Connexion</a></p><form method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<p>Créez votre compte (optionnel)<br><label>Mot de passe <input type="password" name="password"></label></p><button class="btn btn-primary">Continuer</button></form><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
  }),
};
