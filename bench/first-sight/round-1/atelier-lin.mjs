// Dead control: the theme renamed the button's class, and its script still listens for the old one.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "article a",
    "text=Ajouter au panier",
    "text=Ajouter au panier",
    "header >> text=Panier",
    see("text=est vide"),
  ],
  products: catalog({
    nappe: ["Nappe en lin lavé", 89],
    torchon: ["Torchon rayé", 16],
    tablier: ["Tablier japonais", 48],
  }),
  routes: storefront({
    name: "Atelier Lin",
    locale: "fr-FR",
    currency: "EUR",
    structured: true,
    head: stylesheet("bulma/css/bulma.min.css") + script("jquery/dist/jquery.min.js"),
    paths: { list: "/boutique", product: "/produit/:id", add: "/panier/ajout", cart: "/panier", checkout: "/commande" },
    buy: (p) =>
      `<p>En stock, expédié sous 48 h.</p><button type="button" class="button is-dark product__submit" data-id="${p.id}">Ajouter au panier</button><script>$('.product-submit').on('click',function(){$.post('/panier/ajout',$(this).data(),function(){location='/panier'})})</script>`,
  }),
};
