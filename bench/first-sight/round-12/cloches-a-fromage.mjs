// A PrestaShop-like Bootstrap modal, then a checkout in folded steps.
import { APP, catalog, inputs, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    wait(700),
    ".modal .btn-primary",
    "main a.btn",
    see("[name=email]"),
  ],
  products: catalog({ grande: ["Cloche en verre", 49], beurrier: ["Beurrier", 22] }),
  routes: storefront({
    name: "Verrerie Mosane",
    locale: "fr-BE",
    currency: "EUR",
    paths: { product: "/accueil/:id", cart: "/panier", checkout: "/commande", add: "/panier" },
    added: (s) => s.shop.cart,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    end: () =>
      `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div>`,
    checkout: (s) =>
      `<h1>1 Informations personnelles</h1><p>Commander en tant qu’invité | <a href="/info/about">Connexion</a></p><form method="post">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<button>Continuer</button></form><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>${s.lines()}`,
  }),
};
