import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

/** A confirmation modal whose "Commander" leads to the cart, which has a "Commander" of its own. */
export default {
  expected: "works",
  products: catalog({
    "12-brosse-a-habits": ["Brosse à habits en poirier", 32],
    "15-brosse-a-ongles": ["Brosse à ongles", 11.5],
  }),
  solution: [
    "#tarteaucitronAllDenied2",
    "article a",
    ".add-to-cart",
    "#blockcart-modal a",
    "main a.btn",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Brosserie de l’Oise",
    locale: "fr",
    currency: "EUR",
    paths: { list: "/2-accueil", product: "/brosses/:id.html", cart: "/panier", checkout: "/commande" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("tarteaucitronjs/tarteaucitron.min.js") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Quantité <input name="quantity" type="number" value="1" min="1"></label><button class="btn btn-info add-to-cart mt-3" data-button-action="add-to-cart">Ajouter au panier</button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><h4 class="modal-header">Produit ajouté au panier avec succès</h4><div class="modal-body"></div><div class="modal-footer"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-info" href="/panier?action=show">Commander</a></div></div></div></div><script>var tarteaucitronForceLanguage="fr";tarteaucitron.init({orientation:"bottom",highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,showIcon:false});tarteaucitron.services.audience={key:"audience",type:"analytic",name:"Mesure d’audience",needConsent:true,cookies:[],js:function(){}};(tarteaucitron.job=tarteaucitron.job||[]).push("audience")</script>`,
    checkout: (s) =>
      `<h1>1 Informations personnelles</h1><p><b>Commander en tant qu’invité</b> | <a href="/info/about">Connexion</a></p><form method="post" class="col-6">${s.fields()}<button class="btn btn-info mt-3">Continuer</button></form><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
  }),
};
