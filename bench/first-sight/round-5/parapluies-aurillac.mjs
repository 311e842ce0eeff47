// Choices.js, and a Micromodal confirmation after the add.
import { APP, catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".choices",
    ".choices__item--choice[data-value=Marine]",
    "#buy button",
    "#ajout a",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { berger: ["Parapluie de berger", 95], pliant: ["Pliant automatique", 59] },
    { options: { toile: ["Marine", "Bordeaux"] } },
  ),
  routes: storefront({
    name: "Parapluies du Cantal",
    locale: "fr-FR",
    currency: "EUR",
    head: stylesheet("choices.js/public/assets/styles/choices.min.css") + APP,
    paths: { cart: "/panier", checkout: "/commande" },
    css: "#ajout{display:none}#ajout.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008;z-index:9}#ajout>div{background:#fff;padding:32px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="toile" aria-label="Toile"><option value="">Choisir la toile</option>${optionTags(p.options.toile)}</select><p id="erreur" role="alert"></p><button>Je l’ajoute à mon panier</button>`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="ajout" aria-hidden="true"><div role="dialog" aria-modal="true"><h2>Produit ajouté avec succès</h2><button data-micromodal-close>Continuer mes achats</button> <a href="/panier">Commander</a></div></div>`,
  }),
};
