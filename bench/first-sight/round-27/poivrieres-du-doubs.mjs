import { catalog, redirect, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Stripe is not defined/,
  products: catalog({
    hetre: ["Poivrière en hêtre", 26],
    noyer: ["Poivrière en noyer", 39],
    laque: ["Poivrière laquée", 33],
  }),
  solution: ["article a", "#buy button", "#payer", wait(500), see("h1:text('Panier')")],
  routes: storefront({
    name: "Poivrières du Doubs",
    locale: "fr-FR",
    currency: "EUR",
    cart: (site) =>
      `${site.lines()}<button id="payer">Passer la commande</button><script src="/js/paiement-v3.js"></script><script>document.getElementById("payer").onclick=function(){Stripe(window.paymentKey).redirectToCheckout({cart:"a81"})}</script>`,
    routes: () => ({ "GET /checkout": () => redirect("/cart") }),
  }),
};
