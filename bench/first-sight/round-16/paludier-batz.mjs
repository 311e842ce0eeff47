// A Rails-like shop on Unpoly and Bulma: products open in a modal layer, and the cart follows there.
import { catalog, each, inputs, money, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["a[up-layer]", "up-modal button.is-primary", "text=Valider mon panier", see("[name=ville]")],
  products: catalog({ "fleur-de-sel": ["Fleur de sel 250 g", 7.8], "gros-sel": ["Gros sel gris 1 kg", 3.4] }),
  routes: (shop) => {
    const euros = money("fr-FR", "EUR");
    const gabarit = (titre, corps) =>
      page({
        title: `${titre} · Saline de Batz`,
        lang: "fr",
        head:
          stylesheet("bulma/css/bulma.min.css") + stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
        body: `<nav class="navbar is-light"><a class="navbar-item" href="/">Saline de Batz</a><a class="navbar-item" id="compteur" up-hungry up-if-layer="any" href="/mon-panier">Mon panier (${shop.count})</a></nav><main class="section"><h1 class="title">${titre}</h1>${corps}</main>`,
      });
    return {
      "GET /": () =>
        gabarit(
          "Notre récolte",
          `<div class="columns">${each(shop.products, (p) => `<div class="column is-3"><a class="box" href="/sels/${p.id}" up-layer="new">${picture(p)}<p>${p.name}</p><b>${euros(p.price)}</b></a></div>`)}</div>`,
        ),
      "GET /sels/:id": ({ product: p }) =>
        gabarit(
          p.name,
          `${picture(p)}<p>${euros(p.price)} TTC</p><form method="post" action="/sels/${p.id}/lignes" up-submit><button class="button is-primary">Je l'ajoute à mon panier</button></form>`,
        ),
      "POST /sels/:id/lignes": ({ product }) => redirect(shop.add(product.id) ? "/mon-panier" : "/"),
      "GET /mon-panier": () =>
        gabarit(
          "Mon panier",
          shop.count
            ? `${each(shop.lines, (l) => `<div class="level"><span>${l.name}</span><span>× ${l.quantity}</span></div>`)}<p>Total : ${euros(shop.total)}</p><a class="button is-link" href="/coordonnees">Valider mon panier</a>`
            : "<p>Votre panier est vide.</p>",
        ),
      "GET /coordonnees": () =>
        shop.count
          ? shop.checkout(
              gabarit(
                "Vos coordonnées",
                `<form method="post">${inputs("labelled", { nom: "Nom", courriel: "Courriel", adresse: "Adresse", ville: "Ville" })}<button class="button">Payer ma commande</button></form>`,
              ),
            )
          : redirect("/mon-panier"),
      "POST /coordonnees": () => shop.order(gabarit("Merci !", "")),
    };
  },
};
