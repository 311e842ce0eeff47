// Unpoly with Bulma: a product opens in a modal layer, and the basket follows in the same layer.
import { catalog, each, inputs, money, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

const euro = money("nl-NL", "EUR");
const kader = (inhoud) =>
  page({
    title: "Warm & Wol",
    lang: "nl",
    head: stylesheet("bulma/css/bulma.min.css") + stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    body: `<nav class="navbar is-light"><a class="navbar-item" href="/">Warm &amp; Wol</a><a class="navbar-item" href="/mandje" up-layer="new drawer">Mandje</a></nav><main class="section content">${inhoud}</main>`,
  });
export default {
  expected: "works",
  solution: [".card a", "text=In mijn mandje", "text=Ik ga bestellen", see("[name=huisnummer]")],
  products: catalog({ kabel: ["Kruikenzak kabelsteek", 24.95], teddy: ["Kruikenzak teddy", 19.95] }),
  routes: (shop) => ({
    "GET /": () =>
      kader(
        `<h1>Gebreide kruikenzakken</h1><div class="columns">${each(shop.products, (p) => `<div class="column is-3"><div class="card p-4"><a href="/artikel/${p.id}" up-layer="new">${picture(p)}<br>${p.name}</a><p>${euro(p.price)}</p></div></div>`)}</div>`,
      ),
    "GET /artikel/:id": ({ product: p }) =>
      kader(
        `<h1>${p.name}</h1>${picture(p)}<p>${euro(p.price)}. Voor 16:00 besteld, morgen in huis.</p><form method="post" action="/mandje" up-submit><button class="button is-success" name="artikel" value="${p.id}">In mijn mandje</button></form>`,
      ),
    "POST /mandje": ({ data }) => {
      shop.add(data.artikel);
      return redirect("/mandje");
    },
    "GET /mandje": () =>
      kader(
        `<h1>Je mandje</h1>${shop.count ? `<ul>${each(shop.lines, (l) => `<li>${l.quantity}× ${l.name}</li>`)}</ul><p>Totaal ${euro(shop.total)}</p><a class="button is-primary" href="/bestellen/gegevens">Ik ga bestellen</a>` : "Je mandje is nog leeg."}`,
      ),
    "GET /bestellen/gegevens": () =>
      shop.count
        ? shop.checkout(
            kader(
              `<h1>Jouw gegevens</h1><form method="post">${inputs("labelled", { email: "E-mailadres", postcode: "Postcode", huisnummer: "Huisnummer" })}<button class="button">Betalen met iDEAL</button></form>`,
            ),
          )
        : redirect("/mandje"),
    "POST /bestellen/gegevens": () => shop.order(kader("<h1>Bedankt!</h1>")),
  }),
};
