import { APP, catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "14-tablier-caviste": ["Tablier de caviste", 59], "15-tablier-cuir": ["Tablier à bavette en cuir", 124] },
    { options: { coloris: ["Lie-de-vin", "Noir", "Écru"] } },
  ),
  solution: [
    "#tarteaucitronAllDenied2",
    "article a",
    ".add-to-cart",
    "#blockcart a.btn",
    "main a:has-text('Commander')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Le Tablier Beaunois",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: {
      list: "/3-tabliers",
      product: "/tabliers/:id.html",
      add: "/panier",
      cart: "/panier",
      checkout: "/commande",
    },
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") +
      stylesheet("material-icons/iconfont/filled.css") +
      script("tarteaucitronjs/tarteaucitron.min.js") +
      APP +
      `<script>tarteaucitronForceLanguage = "fr"; tarteaucitron.init({ orientation: "bottom", DenyAllCta: true, AcceptAllCta: true, highPrivacy: true, showIcon: false }); tarteaucitron.services.audience = { key: "audience", type: "analytic", name: "Mesure d’audience", needConsent: true, cookies: [], js() {} }; (tarteaucitron.job = tarteaucitron.job || []).push("audience");</script>`,
    css: ".color{display:inline-block;width:28px;height:28px;margin:4px;border:1px solid #999}.input-color{position:absolute;opacity:0}.input-color:checked+.color{outline:2px solid}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Couleur</p>${each(product.options.coloris, (value, index) => `<label aria-label="${value}"><input class="input-color" type="radio" name="coloris" value="${value}" ${index === 0 ? "checked" : ""}><span class="color" style="background:${["#611", "#111", "#eed"][index]}"></span></label>`)}<p><input name="quantity" value="1" size="2" aria-label="Quantité"> <button class="btn btn-info add-to-cart"><i class="material-icons">shopping_cart</i> Ajouter au panier</button></p>`,
      ),
    added: (site) => ({ count: site.shop.count, preview: site.lines() }),
    end: () =>
      `<div class="modal fade" id="blockcart" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4><div id="preview"></div><div><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-info" href="/panier?action=show"><i class="material-icons">done</i>Commander</a></div></div></div></div>`,
    checkout: (site) =>
      `<h1>1 Informations personnelles</h1><p>Commander en tant qu’invité | <a href="/info/about">Connexion</a></p><form method="post">${site.fields()}<p>Créez votre compte (facultatif)</p><input type="password" name="password" aria-label="Mot de passe"><p><button class="btn btn-info">Continuer</button></p></form><h2>2 Adresses</h2><h2>3 Livraison</h2><h2>4 Paiement</h2>`,
  }),
};
