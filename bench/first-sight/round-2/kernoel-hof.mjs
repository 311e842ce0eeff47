// Unpoly in Austrian German: a product opens as a modal layer, the cart follows in it, and the checkout is "Kassa".
import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "up-modal >> text=Ins Körberl", "up-modal >> text=Zur Kassa", see("[name=street]")],
  products: catalog({ kernoel: ["Steirisches Kürbiskernöl 0,5 l", 15.9], kerne: ["Knabberkerne gesalzen", 4.2] }),
  routes: storefront({
    name: "Ölmühle am Bach",
    locale: "de-AT",
    currency: "EUR",
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    structured: true,
    paths: {
      list: "/hofladen",
      product: "/hofladen/:id",
      add: "/warenkorb/positionen",
      cart: "/warenkorb",
      checkout: "/kassa",
    },
    words: { shop: "Hofladen", checkout: "Zur Kassa" },
    card: (p, s) =>
      `<article><a href="${s.link(p)}" up-layer="new modal" up-size="large">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)} inkl. USt.</article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Menge <select name="quantity">${optionTags(["1", "2", "3", "6"])}</select></label> <button>🧺 Ins Körberl</button>`,
        "up-submit up-disable",
      ),
    cart: (s) =>
      `${s.lines()}<p><a href="/hofladen" up-dismiss>Weiter stöbern</a> <a href="/kassa" up-follow up-layer="root">Zur Kassa</a></p>`,
  }),
};
