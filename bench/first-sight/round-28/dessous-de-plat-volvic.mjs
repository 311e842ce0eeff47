import { APP, catalog, each, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "12-rond.html": ["Dessous-de-plat rond en lave", 39], "14-carre.html": ["Dessous-de-plat carré émaillé", 44] },
    { options: { email_couleur: ["Bleu", "Safran", "Ivoire"] } },
  ),
  routes: storefront({
    name: "Lave de Volvic",
    locale: "fr-FR",
    currency: "EUR",
    paths: {
      list: "/3-arts-de-la-table",
      product: "/table/:id",
      add: "/panier",
      cart: "/panier",
      checkout: "/commande",
    },
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") +
      script("tarteaucitronjs/tarteaucitron.min.js") +
      `<script>tarteaucitron.init({ orientation: "bottom", highPrivacy: true, DenyAllCta: true, AcceptAllCta: true, showIcon: false });tarteaucitron.services.audience = { key: "audience", type: "analytic", name: "Audience", needConsent: true, cookies: [], js() {} };(tarteaucitron.job = tarteaucitron.job || []).push("audience");</script>${APP}`,
    css: ".input-color{position:absolute;opacity:0;width:32px;height:32px}.color{display:inline-block;width:32px;height:32px;border:1px solid;margin-right:8px}:checked+.color{outline:2px solid}",
    cartLink: (s) =>
      `<div class="blockcart">${s.shop.count ? `<a href="/panier?action=show">Panier (${s.shop.count})</a>` : "Panier (0)"}</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Couleur</p><p>${each(p.options.email_couleur, (v, i) => `<label aria-label="${v}"><input class="input-color" type="radio" name="email_couleur" value="${v}" ${i ? "" : "checked"}><span class="color" style="background:${["navy", "orange", "ivory"][i]}"></span></label>`)}</p><button class="btn btn-primary" data-button-action="add-to-cart">Ajouter au panier</button>`,
      ),
    added: (s) => ({
      count: s.shop.count,
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>Produit ajouté au panier avec succès</h4>${s.lines()}<div><button class="btn btn-secondary" data-bs-dismiss="modal">Continuer mes achats</button> <a class="btn btn-primary" href="/panier?action=show">Commander</a></div></div></div></div>`,
    }),
  }),
  solution: [
    "text=rond en lave",
    "[data-button-action]",
    "#blockcart-modal a",
    "main a[href='/commande']",
    see("#f-email"),
  ],
};
