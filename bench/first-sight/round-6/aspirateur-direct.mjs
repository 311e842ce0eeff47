// A page between the add and the cart offers a warranty with the larger button.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "text=Non merci", "main a.btn", see("#f-street")],
  products: [
    ...catalog({ balai: ["Aspirateur balai V8", 199], traineau: ["Aspirateur traîneau T2", 129] }),
    { id: "garantie", name: "Garantie 5 ans", price: 29, extra: true },
  ],
  routes: storefront({
    name: "Aspi Direct",
    locale: "fr-FR",
    currency: "EUR",
    paths: { cart: "/panier", checkout: "/commande/livraison" },
    words: { checkout: "Valider mon panier" },
    added: () => redirect("/ajout-confirme"),
    routes: (s) => ({
      "GET /ajout-confirme": () =>
        s.view(
          "Ajouté",
          `<h1>Produit ajouté au panier</h1><h2>Protégez votre appareil pour 29 €</h2><form method="post" action="/panier/services"><button name="id" value="garantie">Ajouter et continuer</button></form><p><a href="/panier">Non merci, voir mon panier</a></p>`,
        ),
      "POST /panier/services": ({ data }) => {
        s.shop.add(data.id);
        return redirect("/panier");
      },
    }),
  }),
};
