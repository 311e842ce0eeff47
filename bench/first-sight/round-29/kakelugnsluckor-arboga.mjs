import { catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      spjallsnore: ["Spjällsnöre med tofs", 395],
      massingsknopp: ["Luckknopp i mässing", 245],
      gnistgaller: ["Gnistgaller", 1190],
    },
    { options: { finish: ["Polerad", "Patinerad"] } },
  ),
  solution: [
    "article a",
    "text=Välj utförande och köp",
    "up-modal label",
    "up-modal #buy button",
    "up-modal a:has-text('Till kassan')",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Arboga Kakelugnsdelar",
    locale: "sv-SE",
    currency: "SEK",
    paths: { cart: "/varukorg", checkout: "/kassa" },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    buy: (product) =>
      `<p>Gjuts och putsas för hand.</p><a href="/utforande/${product.id}" up-layer="new modal" up-target="main" up-history="false">Välj utförande och köp</a>`,
    css: "up-modal main{min-height:0}",
    cartLink: (site) =>
      `<a id="varukorg" href="/varukorg" up-layer="new drawer" up-target="main" up-hungry up-if-layer="any">Varukorg (${site.shop.count})</a>`,
    routes: (site) => ({
      "GET /utforande/:id": ({ product }) =>
        site.view(
          product.name,
          `<h2>${product.name}</h2>${site.addForm(product, `${each(product.options.finish, (value) => `<p><label><input type="radio" name="finish" value="${value}" required> ${value}</label></p>`)}<button>Lägg i varukorgen</button>`, `up-submit up-target="main"`)}`,
        ),
    }),
  }),
};
