import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    silhuetsaks: ["Silhuetsaks 10 cm", 149],
    papir: ["Klippepapir, 40 ark", 59],
    skabeloner: ["Skabeloner til gækkebreve", 45],
  }),
  solution: ["article a", "#buy button", "up-drawer #vilkaar", "up-drawer .kasse", see("#f-email")],
  routes: storefront({
    name: "Papirklip Ribe",
    locale: "da-DK",
    currency: "DKK",
    paths: { product: "/vare/:id", cart: "/kurv", checkout: "/kassen" },
    head: script("unpoly/unpoly.min.js") + stylesheet("unpoly/unpoly.min.css"),
    css: "up-drawer main{padding:0}",
    cartLink: () => `<a href="/kurv" up-layer="new drawer" up-position="right" up-size="large">Kurv</a>`,
    buy: (p, s) =>
      s.addForm(p, undefined, `up-submit up-layer="new drawer" up-position="right" up-size="large" up-target="main"`),
    cart: (s) =>
      `${s.lines()}<p>Køb for 399 kr. og få fri fragt</p><form action="/kassen"><p><label><input type="checkbox" id="vilkaar" required> Jeg accepterer handelsbetingelserne</label></p><button class="kasse">Gå til kassen</button></form>`,
  }),
};
