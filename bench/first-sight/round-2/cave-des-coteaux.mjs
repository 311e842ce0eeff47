// French, with Shoelace and a CookieConsent box: juice is sold by six, which the cart says only when there are fewer.
import { APP, catalog, each, fill, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  solution: [
    "text=Tout refuser",
    "article a",
    "sl-button:has-text('J’ajoute')",
    fill("[name=qte]", "6"),
    "text=Recalculer",
    "text=Valider mon panier",
    see("[name=street]"),
  ],
  products: catalog({ reinette: ["Pur jus de pomme Reinette 1 L", 3.9], poire: ["Nectar de poire 1 L", 4.6] }),
  routes: storefront({
    name: "Vergers des Coteaux",
    locale: "fr-FR",
    currency: "EUR",
    head: APP,
    paths: {
      list: "/nos-jus",
      product: "/nos-jus/:id",
      add: "/panier/ajout",
      cart: "/panier",
      checkout: "/commande/coordonnees",
    },
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-input type="number" name="quantity" label="Quantité" value="1" min="1"></sl-input><p><sl-button type="submit" variant="primary">J’ajoute à mon panier</sl-button></p>`,
      ),
    cart: (s) =>
      `${each(s.shop.lines, (l, i) => `<form method="post" action="/panier/maj"><input type="hidden" name="ligne" value="${i}">${l.name} <input type="number" name="qte" value="${l.quantity}" aria-label="Quantité"> ${s.price(l.price * l.quantity)} <button>Recalculer</button></form>`)}${s.shop.count < 6 ? `<sl-alert open variant="warning">Nos cartons contiennent 6 bouteilles : le minimum de commande est de 6 articles.</sl-alert>` : ""}<p><sl-button variant="primary" href="/commande/coordonnees" ${s.shop.count < 6 ? "disabled" : ""}>Valider mon panier</sl-button></p>`,
    routes: (s) => ({
      "POST /panier/maj": ({ data }) => {
        s.shop.setQuantity(data.ligne, data.qte);
        return redirect("/panier");
      },
      "GET /commande/coordonnees": () => (s.shop.count < 6 ? redirect("/panier") : s.checkoutPage()),
    }),
  }),
};
