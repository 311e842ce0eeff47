// Unpoly: the basket opens as a drawer layer.
import {
  catalog,
  each,
  inputs,
  money,
  page,
  picture,
  redirect,
  script,
  see,
  status,
  stylesheet,
} from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".tegel", "text=In mijn mandje", "up-drawer .afrekenen", see("[name=huisnummer]")],
  products: catalog({ klassiek: ["Flessenlikker klassiek", 3.95], rvs: ["Flessenlikker rvs", 8.5] }),
  routes: (shop) => {
    const euro = money("nl-NL", "EUR");
    const blad = (title, inhoud) =>
      page({
        title,
        lang: "nl",
        css: "",
        head: script("unpoly/unpoly.min.js") + stylesheet("unpoly/unpoly.min.css"),
        body: `<header><a href="/" up-follow>Tot de Bodem</a><span>Voor 22:00 besteld, morgen in huis</span><a href="/mandje" up-layer="new drawer">Mandje</a></header><main><h1>${title}</h1>${inhoud}</main>`,
      });
    return {
      "GET /": () =>
        blad(
          "Keukenhulpjes",
          `<div class="grid">${each(shop.products, (p) => `<a class="tegel" up-follow href="/artikel/${p.id}">${picture(p)}${p.name}<br><b>${euro(p.price)}</b></a>`)}</div>`,
        ),
      "GET /artikel/:id": ({ product: p }) =>
        blad(
          p.name,
          `${picture(p, 300)}<p>${euro(p.price)} · Op voorraad</p><form method="post" action="/mandje/regels" up-submit up-layer="new drawer" up-position="right"><button name="artikel" value="${p.id}">In mijn mandje</button></form>`,
        ),
      "POST /mandje/regels": ({ data }) =>
        shop.add(data.artikel) ? redirect("/mandje") : status(422, blad("Niet gelukt", "")),
      "GET /mandje": () =>
        blad(
          "Je mandje",
          shop.count
            ? `<ul>${each(shop.lines, (l) => `<li>${l.quantity}× ${l.name}</li>`)}</ul><p>Totaal ${euro(shop.total)}</p><a class="afrekenen" href="/bestellen/gegevens">Ik ga bestellen</a>`
            : "Nog leeg.",
        ),
      "GET /bestellen/gegevens": () =>
        shop.count
          ? shop.checkout(
              blad(
                "Je gegevens",
                `<form method="post">${inputs("wrapped", { naam: "Naam", postcode: "Postcode", huisnummer: "Huisnummer", email: "E-mailadres" })}<button>Betalen met iDEAL</button></form>`,
              ),
            )
          : redirect("/mandje"),
      "POST /bestellen/gegevens": () => shop.order(blad("Bedankt", "")),
    };
  },
};
