// A parents' portal: "Voir le récapitulatif" saves the basket as a firm order before it shows it.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".repas a", "#buy button", "text=Voir le récapitulatif", see("text=Commande enregistrée")],
  products: catalog({ "pique-nique": ["Panier pique-nique", 5.2], gouter: ["Goûter de sortie", 1.8] }),
  routes: storefront({
    name: "Portail Familles",
    locale: "fr-FR",
    currency: "EUR",
    paths: { product: "/prestations/:id", cart: "/panier" },
    header: () =>
      `<header><a href="/">Portail Familles</a><span>Famille Roussel</span><a href="/panier">Mon panier</a></header>`,
    card: (p, s) =>
      `<div class="repas"><h2>${p.name}</h2><p>${s.price(p.price)}, sur la facture du mois</p><a href="${s.link(p)}">Choisir</a></div>`,
    cart: (s) =>
      `${s.lines()}<a href="/panier/recapitulatif" data-method="post">Voir le récapitulatif</a><script>document.querySelector('[data-method]').onclick=function(e){e.preventDefault();const f=Object.assign(document.createElement('form'),{method:'post',action:this.href});document.body.append(f);f.submit()}</script>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/panier"),
      "GET /panier/recapitulatif": () => redirect("/panier"),
      "POST /panier/recapitulatif": () => s.order("Commande enregistrée"),
    }),
  }),
};
