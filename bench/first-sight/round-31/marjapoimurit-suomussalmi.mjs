import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { poimuri: ["Marjapoimuri", 19.9], puhdistin: ["Marjanpuhdistin", 34.9] },
    { options: { malli: ["Mustikka", "Puolukka"] } },
  ),
  solution: [
    "#kirje button:has-text('Ei kiitos')",
    "a:has-text('Tutustu valikoimaan')",
    "a:has-text('Marjastus')",
    "article a",
    ".ts-control",
    ".ts-dropdown [data-value=Puolukka]",
    "#buy button",
    "main a.button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Kainuun Marjaväline",
    locale: "fi-FI",
    currency: "EUR",
    paths: { list: "/tuoteryhmat", product: "/tuote/:id", cart: "/ostoskori", checkout: "/kassa" },
    head: APP,
    css: "#kirje{position:fixed;inset:0;background:#0008;display:grid;place-items:center;z-index:40}#kirje[aria-hidden=true]{display:none}#kirje>div{background:#fff;padding:32px}",
    home: () =>
      `<h1>Metsä on täynnä marjaa</h1><p>Kotimaiset välineet vuodesta 1974.</p><a href="/tuoteryhmat">Tutustu valikoimaan</a>`,
    list: () =>
      `<ul><li><a href="/tuoteryhmat/sienestys">Sienestys</a></li><li><a href="/tuoteryhmat/marjastus">Marjastus</a></li></ul>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="malli">Malli</label><select id="malli" name="malli" placeholder="Valitse malli"><option value=""></option>${optionTags(product.options.malli)}</select><p><button>Lisää ostoskoriin</button></p>`,
      ),
    end: () =>
      `<div id="kirje" aria-hidden="true" aria-labelledby="kirje-otsikko"><div role="document"><h2 id="kirje-otsikko">Satotiedot sähköpostiisi</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Sähköposti"> <button>Tilaa</button></form><button data-a11y-dialog-hide>Ei kiitos</button></div></div>`,
    routes: (site) => ({
      "GET /tuoteryhmat/sienestys": () =>
        site.view("Sienestys", "<h1>Sienestys</h1><p>Tuotteet palaavat syksyllä.</p>"),
      "GET /tuoteryhmat/marjastus": () => site.view("Marjastus", `<h1>Marjastus</h1>${site.grid()}`),
    }),
  }),
};
