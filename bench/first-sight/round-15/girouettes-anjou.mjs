// A craftsman's own PHP site on Bulma, with a Nice Select list.
import { catalog, each, inputs, optionTags, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Découvrir",
    (tab) => tab.waitForLoadState(),
    "div.nice-select",
    "li[data-value=Cuivre]",
    "text=Je la mets au panier",
    "text=Valider mon panier",
    see("[name=ville]"),
  ],
  products: catalog(
    { coq: ["Girouette Coq gaulois", 210], gabare: ["Girouette Gabare de Loire", 265] },
    { options: { metal: ["Zinc", "Cuivre"] } },
  ),
  routes: (shop) => {
    const gabarit = (titre, corps) =>
      page({
        title: `${titre} | Girouettes d'Anjou`,
        lang: "fr",
        head:
          stylesheet("bulma/css/bulma.min.css") +
          stylesheet("nice-select2/dist/css/nice-select2.css") +
          script("nice-select2/dist/js/nice-select2.js"),
        body: `<nav class="navbar is-light"><a class="navbar-item" href="/">Girouettes d'Anjou</a><a class="navbar-item" href="/panier.php">Mon panier (${shop.count})</a></nav><section class="section"><h1 class="title">${titre}</h1>${corps}</section>`,
      });
    return {
      "GET /": () =>
        gabarit(
          "Nos modèles",
          `<div class="columns">${each(shop.products, (p) => `<div class="column"><div class="box">${picture(p)}<p class="subtitle">${p.name} — ${p.price} €</p><a class="button" href="/fiche.php?ref=${p.id}">Découvrir</a></div></div>`)}</div>`,
        ),
      "GET /fiche.php": ({ data }) => {
        const p = shop.product(data.ref);
        return p
          ? gabarit(
              p.name,
              `${picture(p, 300)}<p class="subtitle">${p.price},00 € TTC</p>${data.erreur ? `<p class="notification is-danger">Merci de choisir un métal.</p>` : ""}<form method="post" action="/panier.php?ajout=${p.id}"><select id="metal" name="metal"><option value="">Choix du métal</option>${optionTags(p.options.metal)}</select><button class="button is-link ml-3">Je la mets au panier</button></form><script>NiceSelect.bind(document.getElementById('metal'),{placeholder:'Choix du métal'})</script>`,
            )
          : redirect("/");
      },
      "POST /panier.php": ({ data }) =>
        redirect(shop.add(data.ajout, data) ? "/panier.php" : `/fiche.php?ref=${data.ajout}&erreur=1`),
      "GET /panier.php": () =>
        gabarit(
          "Mon panier",
          shop.count
            ? `${each(shop.lines, (l) => `<div class="box">${l.quantity} × ${l.name} (${l.variant}) : ${l.price} €</div>`)}<a class="button is-success" href="/coordonnees.php">Valider mon panier</a>`
            : "Votre panier est vide.",
        ),
      "GET /coordonnees.php": () =>
        shop.count
          ? shop.checkout(
              gabarit(
                "Vos coordonnées",
                `<form method="post">${inputs("labelled", { nom: "Nom", adresse: "Adresse", cp: "Code postal", ville: "Ville", courriel: "Courriel" })}<button class="button">Commander et payer</button></form>`,
              ),
            )
          : redirect("/panier.php"),
      "POST /coordonnees.php": () => shop.order(gabarit("Merci", "")),
    };
  },
};
