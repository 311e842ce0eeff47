// Unpoly opens the cart as a drawer layer; colours are radio chips.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".kulor a", "text=Faluröd", ".kop", "up-drawer .kassa", see("[name=postcode]")],
  products: catalog(
    { utomhus: ["Linoljefärg utomhus 1 l", 349], fonster: ["Fönsterfärg 0,5 l", 229] },
    { options: { kulor: ["Faluröd", "Guldockra", "Kimrök"] } },
  ),
  routes: storefront({
    name: "Färgmakarna i Ystad",
    locale: "sv-SE",
    currency: "SEK",
    paths: { list: "/farg", product: "/farg/:id", add: "/varukorg/rader", cart: "/varukorg", checkout: "/kassa" },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    cartLink: (s) =>
      `<a id="korg" href="/varukorg" up-layer="new drawer" up-position="right" up-size="large">Varukorg · ${s.shop.count}</a>`,
    card: (p, s) =>
      `<section class="kulor" up-expand>${picture(p)}<h2><a href="${s.link(p)}" up-follow>${p.name}</a></h2><data value="${p.price}">${p.price}:-</data></section>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset><legend>Kulör</legend>${each(p.options.kulor, (v) => `<label><input type="radio" name="kulor" value="${v}" required> ${v}</label> `)}</fieldset><p><button class="kop">Köp</button></p>`,
        'up-submit up-layer="new drawer" up-position="right" up-size="large"',
      ),
    cart: (s) => `${s.lines()}<p>Frakt tillkommer med 79 kr.</p><a class="kassa" href="/kassa">Till kassan</a>`,
  }),
};
