// French, with tarteaucitron, arrows beside the quantity, tabs, a modal after the add and an optional password.
import { APP, catalog, optionTags, script, see, storefront, wait } from "../kit/index.ts";

const options = { parfum: ["Lavande", "Verveine", "Nature"] };
export default {
  expected: "works",
  solution: [
    see("#tarteaucitronAllDenied2"),
    wait(1500),
    "#tarteaucitronAllDenied2",
    "article a",
    ".add-to-cart",
    ".modal >> text=Commander",
    "main >> text=Commander",
    see("text=Commander en tant qu’invité"),
  ],
  products: catalog(
    {
      "12-savon-cube": ["Savon cube 300 g", 6.9],
      "15-savon-liquide": ["Savon liquide 1 L", 14.5],
      "21-baume-mains": ["Baume pour les mains", 9.8],
    },
    { options },
  ),
  routes: storefront({
    name: "Savonnerie du Port",
    locale: "fr-FR",
    currency: "EUR",
    head: script("tarteaucitronjs/tarteaucitron.min.js") + APP,
    structured: true,
    paths: { list: "/3-savons", product: "/savons/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    cartLink: (s) =>
      `<a href="/?SubmitCurrency=1&id_currency=2" rel="nofollow">CHF</a><div class="blockcart">${s.shop.count ? `<a rel="nofollow" href="/panier?action=show">Panier (${s.shop.count})</a>` : "<span>Panier (0)</span>"}</div>`,
    buy: (p, s) =>
      `<small>TTC</small>${s.addForm(p, `<p><span class="control-label">Parfum</span><select class="form-select" name="parfum" aria-label="Parfum">${optionTags(options.parfum)}</select></p><span>Quantité</span><div class="d-flex gap-2"><input type="number" name="quantity" value="1" min="1" style="width:70px" aria-label="Quantité"><span class="input-group-btn-vertical d-grid"><button type="button" class="btn btn-sm btn-touchspin" onclick="this.form.quantity.stepUp()"><i class="material-icons">&#xE5CE;</i></button><button type="button" class="btn btn-sm btn-touchspin" onclick="this.form.quantity.stepDown()"><i class="material-icons">&#xE5CF;</i></button></span><button class="btn btn-info add-to-cart"><i class="material-icons">&#xE547;</i> Ajouter au panier</button></div>`)}<ul class="nav nav-tabs mt-4" role="tablist"><li><a class="nav-link active" role="tab" data-bs-toggle="tab" href="#description">Description</a></li><li><a class="nav-link" role="tab" data-bs-toggle="tab" href="#details">Détails du produit</a></li></ul><div class="tab-content"><p class="tab-pane active" id="description">Cuit au chaudron, 72 % d’huile d’olive.</p><p class="tab-pane" id="details">Référence ${p.id}</p></div>`,
    added: (s) => ({
      modal: `<div class="modal-header"><h4>Produit ajouté au panier avec succès</h4><button class="btn-close" data-bs-dismiss="modal" aria-label="Fermer"></button></div><div class="modal-body">${s.lines()}<button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-info" href="/panier?action=show">Commander</a></div>`,
    }),
    end: () =>
      `<div class="modal fade" id="blockcart-modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"></div></div></div>`,
    checkout: (s) =>
      `<section id="checkout-personal-information-step"><h1>1 Informations personnelles</h1><p><b>Commander en tant qu’invité</b> | <a href="#connexion">Connexion</a></p><form method="post" style="width:480px"><label><input type="radio" name="id_gender"> M.</label> <label><input type="radio" name="id_gender"> Mme</label>${s.fields()}<p class="mt-3"><b>Créez votre compte</b> (optionnel)<br><label>Mot de passe <input type="password" name="password"></label> Optionnel</p><button class="btn btn-info">Continuer</button></form></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2><aside>1 article ${s.price(s.shop.total)}</aside>`,
  }),
};
