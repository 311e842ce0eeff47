// Bulma pages with Unpoly; the basket opens as a drawer layer, and a monogram is required.
import { catalog, each, fill, inputs, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".box a",
    fill("#initiales", "AL"),
    "text=Je le veux",
    "up-drawer >> text=Valider mon panier",
    see("[name=ville]"),
  ],
  products: catalog(
    { "carnet-chiffon": ["Carnet en papier chiffon", 28], correspondance: ["Coffret de correspondance", 42] },
    { options: { initiales: [] } },
  ),
  routes: (shop) => {
    const gabarit = (title, contenu) =>
      page({
        title,
        lang: "fr",
        head:
          stylesheet("bulma/css/bulma.min.css") + stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
        body: `<nav class="navbar is-light"><a class="navbar-item" href="/">Papeterie d’Ambert</a><a class="navbar-item" href="/mon-panier" up-layer="new drawer" up-position="right">Mon panier</a></nav><main class="section"><h1 class="title">${title}</h1>${contenu}</main>`,
      });
    return {
      "GET /": () =>
        gabarit(
          "Fait à la cuve",
          `<div class="columns">${each(shop.products, (p) => `<div class="column is-3"><div class="box"><a href="/articles/${p.id}" up-follow>${picture(p)}<br>${p.name}</a><p>${p.price},00 €</p></div></div>`)}</div>`,
        ),
      "GET /articles/:id": ({ product: p }) =>
        gabarit(
          p.name,
          `${picture(p, 260)}<p class="subtitle">${p.price},00 €</p><form method="post" action="/mon-panier/${p.id}" up-submit up-layer="new drawer" up-position="right"><div class="field"><label class="label" for="initiales">Initiales à gaufrer (3 lettres au plus)</label><input class="input" id="initiales" name="initiales" maxlength="3" required style="width:140px"></div><button class="button is-primary">Je le veux</button></form>`,
        ),
      "POST /mon-panier/:id": ({ data }) => {
        shop.add(data.id, data);
        return redirect("/mon-panier");
      },
      "GET /mon-panier": () =>
        gabarit(
          "Mon panier",
          shop.count
            ? `${each(shop.lines, (l) => `<p class="block">${l.quantity} × ${l.name} « ${l.variant} » : ${l.price},00 €</p>`)}<a class="button is-primary" href="/coordonnees" up-follow="false">Valider mon panier</a>`
            : "Votre panier est vide.",
        ),
      "GET /coordonnees": () =>
        shop.count
          ? shop.checkout(
              gabarit(
                "Vos coordonnées",
                `<form method="post">${inputs("labelled", { nom: "Nom", courriel: "Courriel", adresse: "Adresse", ville: "Ville" })}<button class="button">Payer ${shop.total},00 €</button></form>`,
              ),
            )
          : redirect("/"),
      "POST /coordonnees": () => shop.order(gabarit("Merci", "")),
    };
  },
};
