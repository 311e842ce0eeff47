// Two rewrite rules disagree about the checkout's trailing slash, and redirect without end.
import { catalog, picture, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    ".vignette a",
    "#buy button",
    (tab) =>
      Promise.all([
        tab.waitForEvent("requestfailed", (request) => request.failure().errorText.includes("TOO_MANY_REDIRECTS")),
        tab.click("text=Valider la commande", { noWaitAfter: true }),
      ]),
  ],
  products: catalog({ the: ["Sablier à thé, 3 minutes", 18], bureau: ["Sablier de bureau, 30 minutes", 45] }),
  routes: storefront({
    name: "Sabliers du Jura",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/boutique/", product: "/produit/:id/", cart: "/panier/", checkout: "/commander/" },
    card: (p, s) =>
      `<section class="vignette">${picture(p)}<h2><a href="${s.link(p)}">${p.name}</a></h2><p>${s.price(p.price)} TTC</p></section>`,
    buy: (p, s) =>
      s.addForm(p, `<p>Soufflé à la bouche. En stock.</p><button class="button alt">Ajouter au panier</button>`),
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a class="checkout-button" href="/commander/">Valider la commande</a></div>`,
    routes: () => ({
      "GET /commander/": () => redirect("/commander"),
      "GET /commander": () => redirect("/commander/"),
    }),
  }),
};
