import { APP, catalog, inputs, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "12-laine": ["Bouillotte housse laine", 29],
    "14-lin": ["Bouillotte sèche au lin", 24],
    "17-mini": ["Mini bouillotte", 15],
  }),
  solution: ["article a", ".add-to-cart", "#blockcart-modal a.btn-primary", "main a.btn-primary", see("#f-email")],
  routes: storefront({
    name: "Bouillottes du Vercors",
    locale: "fr-FR",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    paths: { list: "/2-accueil", product: "/accueil/:id.html", cart: "/panier", checkout: "/commande" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Quantité <input name="quantity" value="1" size="2" aria-label="Quantité"></p><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart">Ajouter au panier</button><p>Derniers articles en stock</p>`,
      ),
    end: () =>
      `<div class="modal fade" id="blockcart-modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><div class="modal-header"><h4>Produit ajouté au panier avec succès</h4><button class="btn-close" data-bs-dismiss="modal" aria-label="Fermer"></button></div><div class="modal-body"></div><div class="modal-footer"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    added: (site) => ({ count: site.shop.count, modal: site.lines() }),
    checkout: (site) =>
      `<h1>1 Informations personnelles</h1><ul class="nav nav-tabs"><li><a class="nav-link active" data-bs-toggle="tab" href="#guest">Commander en tant qu’invité</a></li><li><a class="nav-link" data-bs-toggle="tab" href="#login">Connexion</a></li></ul><div class="tab-content"><form id="guest" class="tab-pane active" method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<p><label>Mot de passe (optionnel) <input type="password" name="password"></label></p><button class="btn btn-primary">Continuer</button></form><form id="login" class="tab-pane" method="post" action="/connexion"><input name="login" placeholder="E-mail"><input type="password" name="password" placeholder="Mot de passe"><button>Connexion</button></form></div><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>${site.lines()}`,
    routes: (site) => ({ "POST /connexion": () => site.shop.sent("sign-in", redirect("/commande")) }),
  }),
};
