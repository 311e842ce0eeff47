import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    gruen: ["Jassteppich grün", 32],
    tafel: ["Schiefertafel mit Kreide", 18],
    karten: ["Jasskarten Duo", 9.5],
  }),
  solution: ["article a", "#buy button", "up-drawer >> text=Bestellung aufgeben", see("#f-street")],
  routes: storefront({
    name: "Jassladen Emmental",
    locale: "de-CH",
    currency: "CHF",
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    paths: { cart: "/korb", checkout: "/kasse" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label>Anzahl <select name="quantity">${optionTags(["1", "2", "3", "4"])}</select></label></p><button>Ins Körbli</button>`,
        `up-submit up-layer="new drawer" up-position="right" up-size="large" up-target="main"`,
      ),
    words: { cart: "Körbli" },
    cart: (s) =>
      `${s.lines()}<p>Versand mit A-Post, Zahlung auf Rechnung oder mit TWINT.</p><a href="/kasse" up-follow="false">Bestellung aufgeben</a>`,
  }),
};
