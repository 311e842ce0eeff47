import { APP, catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const dimensions = ["140 × 200", "200 × 200", "240 × 220"];

export default {
  expected: "works",
  products: catalog(
    { "housse-lin": ["Housse de couette en lin lavé", 139], "drap-metis": ["Drap plat en métis", 79] },
    { options: { attribute_dimensions: dimensions } },
  ),
  solution: [
    ".cc-deny",
    "h3",
    ".select2-selection",
    ".select2-results__option:has-text('200 × 200')",
    ".single_add",
    "text=Voir le panier",
    "text=Valider la commande",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Draps de Gérardmer",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    paths: { list: "/boutique/", product: "/produit/:id/", cart: "/panier/", checkout: "/commander/" },
    words: { checkout: "Valider la commande", order: "Commander", details: "Détails de facturation" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      script("cookieconsent/build/cookieconsent.min.js") +
      APP,
    css: ".disabled{opacity:.5}.message{border-top:3px solid #7a3;background:#f6f5f8;padding:16px}",
    card: (product, site) =>
      `<article><a href="${site.link(product)}">${picture(product)}<h3>${product.name}</h3></a><p>${site.price(product.price)}</p><a href="${site.link(product)}" rel="nofollow">Choix des options</a></article>`,
    buy: (product, site) =>
      `<form class="variations_form" method="post"><table role="presentation"><tr><th><label for="dimensions">Dimensions</label></th><td><select id="dimensions" name="attribute_dimensions"><option value="">Choisir une option</option>${optionTags(dimensions)}</select></td></tr></table><input type="number" name="quantity" value="1" min="1" aria-label="Quantité"> <button class="single_add disabled" name="add-to-cart" value="${product.id}">${site.words.add}</button></form>`,
    routes: (site) => ({
      "POST /produit/:id/": ({ product, data }) =>
        site.productPage(
          product,
          site.shop.add(product.id, data, data.quantity)
            ? `<p class="message" role="alert">« ${product.name} » a été ajouté à votre panier. <a href="/panier/">Voir le panier</a></p>`
            : `<p role="alert">Dimensions est un champ obligatoire.</p>`,
        ),
    }),
  }),
};
