// PrestaShop's classic theme: a Bootstrap modal after the add, and a checkout in folding steps.
import { APP, catalog, inputs, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "#blockcart-modal a",
    "main a.btn",
    see("[name=firstname]"),
  ],
  products: catalog({ oranger: ["Navettes à la fleur d’oranger", 9.5], canistrelli: ["Canistrelli", 7] }),
  routes: storefront({
    name: "Le Four des Navettes",
    locale: "fr-FR",
    currency: "EUR",
    head: [stylesheet("bootstrap/dist/css/bootstrap.min.css"), APP].join(""),
    paths: { product: "/biscuits/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    added: (s) => s.lines(),
    end: () =>
      `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4><div id="recap"></div><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div>`,
    checkout: (s) =>
      `<h1>1 Informations personnelles</h1><form method="post" action="/commande/client">${inputs("labelled", { firstname: "Prénom", lastname: "Nom", email: "E-mail" })}<button>Continuer</button></form><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>${s.lines()}`,
    routes: (s) => ({
      "POST /commande/client": () =>
        s.view(
          "Adresses",
          `<form method="post" action="/commande"><h1>2 Adresses</h1>${s.fields()}<button>${s.words.order}</button></form>`,
        ),
    }),
  }),
};
