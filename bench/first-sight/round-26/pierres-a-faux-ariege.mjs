import { catalog, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  products: catalog({ fine: ["Pierre à faux grain fin", 19], coffin: ["Coffin en corne", 27] }),
  solution: ["h3", "#ajouter", wait(500), "header >> text=Panier", see("text=Votre panier est vide")],
  routes: storefront({
    name: "Pierres d’Ariège",
    locale: "fr-FR",
    currency: "EUR",
    buy: (product) =>
      `<p>En stock, expédié sous 48 h</p><button id="ajouter" onclick="ajouter('${product.id}')">Ajouter au panier</button>`,
    end: () =>
      `<script>function ajouter(id){fbq('track','AddToCart');fetch('/cart/add',{method:'POST',body:new URLSearchParams({id})}).then(()=>location='/cart')}</script>`,
  }),
};
