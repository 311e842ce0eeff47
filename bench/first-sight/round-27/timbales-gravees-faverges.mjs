import { APP, catalog, fill, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { bapteme: ["Timbale de baptême", 59], perles: ["Timbale à perles", 72], coquetier: ["Coquetier gravé", 38] },
    { options: { police: ["Anglaise", "Bâton"], prenom: [] } },
  ),
  solution: [
    "article a",
    ".choices",
    ".choices__item--choice:has-text('Anglaise')",
    fill("#prenom", "Léonie"),
    "#buy>button",
    see(".notyf__toast"),
    "header a[href='/panier']",
    "main a.button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Timbales de Faverges",
    locale: "fr-FR",
    currency: "EUR",
    head: APP,
    paths: { cart: "/panier", checkout: "/commande" },
    words: { checkout: "Valider mon panier" },
    added: (site) => site.shop.cart,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="police">Écriture</label><select id="police" name="police"><option value="">Choisir…</option>${optionTags(product.options.police)}</select><p><label for="prenom">Texte à graver *</label> <input id="prenom" name="prenom" maxlength="14" required></p><button>J’ajoute au panier</button>`,
      ),
  }),
};
