import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "12-bassine": ["Bassine à confiture 38 cm", 119],
    "14-ecumoire": ["Écumoire en cuivre", 29],
    "17-entonnoir": ["Entonnoir à bocaux", 22],
  }),
  solution: [
    "#tarteaucitronAllDenied2",
    "article a",
    ".add-to-cart",
    "#blockcart-modal a",
    "main .btn-primary",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Les Confituriers de Villedieu",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/3-cuivres", product: "/cuivres/:id.html", cart: "/panier", checkout: "/commande" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("tarteaucitronjs/tarteaucitron.min.js") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Quantité <input type="number" name="quantity" value="1" min="1"></label><p><button class="btn btn-dark add-to-cart mt-3" data-button-action="add-to-cart">Ajouter au panier</button></p><p>Derniers articles en stock</p>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<div class="modal fade" id="blockcart-modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><div class="modal-header"><h4>Produit ajouté au panier avec succès</h4><button class="btn-close" data-bs-dismiss="modal" aria-label="Fermer"></button></div><div class="modal-body"></div><div class="modal-footer"><button class="btn" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    checkout: (s) =>
      `<h1>1. Informations personnelles</h1><nav class="nav nav-tabs" role="tablist"><a class="nav-link active" data-bs-toggle="tab" href="#invite">Commander en tant qu'invité</a><a class="nav-link" data-bs-toggle="tab" href="#connexion">Connexion</a></nav><div class="tab-content"><form id="invite" class="tab-pane active" method="post">${s.fields()}<button>Continuer</button></form><form id="connexion" class="tab-pane" method="post" action="/connexion"><input type="email" name="login" aria-label="E-mail"><input type="password" name="password" aria-label="Mot de passe"><button>Connexion</button></form></div><h2>2. Livraison</h2><h2>3. Paiement</h2>`,
    routes: (s) => ({ "POST /connexion": () => s.shop.sent("sign-in", redirect("/commande")) }),
  }),
};
