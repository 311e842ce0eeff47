// The only product button sets a cheese aside, which is an order to be paid at the counter.
import { catalog, each, money, page, picture, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".etal a", "text=Je le prends", see("text=Commande n° 47")],
  products: catalog({ comte: ["Comté 18 mois, 250 g", 7.9], morbier: ["Morbier, 250 g", 5.4] }),
  routes: (shop) => {
    const eur = money("fr-FR", "EUR");
    const ardoise = (main) =>
      page({
        title: "Fromagerie Vuillet",
        lang: "fr",
        head: stylesheet("bulma/css/bulma.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<section class="section"><a class="title" href="/">Fromagerie Vuillet</a><hr>${main}</section>`,
      });
    return {
      "GET /": () =>
        ardoise(
          `<div class="columns">${each(shop.products, (p) => `<div class="column etal"><a class="box" href="/fromages/${p.id}">${picture(p)}<p>${p.name} · ${eur(p.price)}</p></a></div>`)}</div>`,
        ),
      "GET /fromages/:id": ({ product: p }) =>
        ardoise(
          `<h1 class="title">${p.name}</h1>${picture(p, 300)}<p>${eur(p.price)}</p><button class="button is-warning" hx-post="/fromages/${p.id}/choix" hx-swap="outerHTML">Je le prends</button>`,
        ),
      "POST /fromages/:id/choix": ({ product }) =>
        shop.add(product.id) &&
        shop.order(`<p class="notification is-success">Commande n° 47 enregistrée, à régler au comptoir.</p>`),
    };
  },
};
