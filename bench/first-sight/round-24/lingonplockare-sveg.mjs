import { catalog, inputs, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    plat: ["Bärplockare i plåt", 249],
    barn: ["Bärplockare för barn", 149],
    rensare: ["Bärrensare", 329],
  }),
  solution: ["text=Till sortimentet", "article a", "main >> text=Köp", "#panel a", see("[name=postnummer]")],
  routes: storefront({
    name: "Skogsboden Sveg",
    locale: "sv-SE",
    currency: "SEK",
    paths: { list: "/sortiment", cart: "/varukorg", checkout: "/kassa" },
    head: script("htmx.org/dist/htmx.min.js"),
    css: "#panel:not(:empty){position:fixed;top:70px;right:20px;background:#fff;padding:24px;box-shadow:0 4px 24px #777}",
    home: () => `<h1>Hösten är här</h1><p>Allt för bärskogen sedan 1974.</p><a href="/sortiment">Till sortimentet</a>`,
    list: () => `<div hx-get="/fragment/produkter" hx-trigger="load">Laddar …</div>`,
    buy: (p) =>
      `<p>I lager</p><button hx-post="/cart/add" hx-vals='{"id":"${p.id}"}' hx-target="#panel" hx-disabled-elt="this">Köp</button>`,
    added: (s) =>
      `<b>Tillagd i varukorgen</b>${s.lines()}<a href="/kassa">Till kassan</a><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
    end: () => `<div id="panel"></div>`,
    checkout: (s) =>
      `<h1>Kassa</h1>${s.lines()}<h2>Dina uppgifter</h2><form method="post" action="/kassa/kund">${inputs("wrapped", { email: "E-postadress", postnummer: "Postnummer" })}<button>Fortsätt</button></form>`,
    routes: (s) => ({ "GET /fragment/produkter": () => pause(700).then(() => s.grid()) }),
  }),
};
