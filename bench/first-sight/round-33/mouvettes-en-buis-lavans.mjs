import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "12-mouvette": ["Mouvette en buis", 8.5],
      "14-spatule-a-crepes": ["Spatule à crêpes", 6.9],
      "17-cuillere-a-miel": ["Cuillère à miel", 5.2],
    },
    { options: { longueur: ["25 cm", "30 cm", "35 cm"] } },
  ),
  solution: [
    "#tarteaucitronAllDenied2",
    "article a",
    ".add-to-cart",
    ".modal.show a.btn",
    "main a.btn-primary",
    see("#f-name"),
  ],
  routes: storefront({
    name: "Tournerie de Lavans",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: {
      list: "/3-ustensiles",
      product: "/ustensiles/:id.html",
      add: "/panier",
      cart: "/panier",
      checkout: "/commande",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}${script("tarteaucitronjs/tarteaucitron.min.js")}<script>tarteaucitron.init({orientation:'bottom',DenyAllCta:true,AcceptAllCta:true,highPrivacy:true,showIcon:false});tarteaucitron.services.audience={key:'audience',type:'analytic',name:'Audience',needConsent:true,cookies:[],js(){}};(tarteaucitron.job=tarteaucitron.job||[]).push('audience')</script>`,
    cartLink: (s) =>
      `<div class="blockcart">${s.shop.count ? `<a href="/panier?action=show">Panier (${s.shop.count})</a>` : "<span>Panier (0)</span>"}</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<span>Longueur</span><select class="form-select" name="longueur" aria-label="Longueur">${optionTags(p.options.longueur)}</select><p>Quantité <input name="quantity" type="number" value="1" min="1"></p><button class="btn btn-primary add-to-cart">Ajouter au panier</button>`,
      ),
    added: (s) => ({ modal: s.lines(), count: s.shop.count }),
    checkout: (s) =>
      `<h1>1 Informations personnelles</h1><p><b>Commander en tant qu’invité</b> | <a href="/info/about">Connexion</a></p><form method="post">${s.fields()}<p>Créez votre compte (optionnel)</p><label>Mot de passe <input type="password" name="password"></label><button class="btn btn-primary">Continuer</button></form><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
    end: () => `<div class="modal fade" id="blockcart-modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><h4 class="modal-header">✓ Produit ajouté au panier avec succès</h4><div class="modal-body"></div><div class="modal-footer"><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button><a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div><script>
document.addEventListener('click',e=>{if(e.target.closest('.tarteaucitronAllow,.tarteaucitronDeny'))fetch('/_answered/cookies')},true);
document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await(await fetch('/panier',{method:'POST',body:new FormData(e.target)})).json();document.querySelector('.modal-body').innerHTML=r.modal;document.querySelector('.blockcart').innerHTML='<a href="/panier?action=show">Panier ('+r.count+')</a>';bootstrap.Modal.getOrCreateInstance('#blockcart-modal').show()})</script>`,
  }),
};
