// The add handler first calls a tracker that was taken off the site, and throws.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  solution: [".vignette a", "#ajout", "header >> text=Panier", see("text=Votre panier est vide")],
  products: catalog({ filet: ["Cloche à beurre filet or", 48], blanche: ["Cloche à beurre blanche", 32] }),
  routes: storefront({
    name: "Porcelaines Martial",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/boutique", product: "/boutique/:id", add: "/panier/ajout", cart: "/panier" },
    card: (p, s) =>
      `<div class="vignette"><a href="${s.link(p)}">${picture(p)}${p.name}</a><br><em>${s.price(p.price)}</em></div>`,
    buy: (p) =>
      `<p>Expédié sous 48 h</p><button id="ajout" type="button">Ajouter au panier</button><script>ajout.addEventListener('click',async()=>{fbq('track','AddToCart',{value:${p.price}});await fetch('/panier/ajout',{method:'POST',body:new URLSearchParams({id:'${p.id}'})});location='/panier'})</script>`,
  }),
};
