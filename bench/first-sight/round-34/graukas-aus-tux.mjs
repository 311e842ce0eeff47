import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

/** Products open in an Unpoly drawer, and the cart follows in the same layer. */
export default {
  expected: "works",
  products: catalog({ graukaese: ["Tuxer Graukäse", 8.9], almbutter: ["Almbutter im Model", 5.4] }),
  solution: ["a[up-layer]", "up-drawer #buy button", "up-drawer a.weiter", see("#f-email")],
  routes: storefront({
    name: "Sennerei Tux",
    locale: "de-AT",
    currency: "EUR",
    words: { cart: "Einkaufskorb", add: "In den Korb legen" },
    paths: { product: "/ware/:id", cart: "/korb", checkout: "/bestellung/neu" },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    card: (p, s) =>
      `<article>${picture(p)}<h3>${p.name}</h3><p>${s.price(p.price)} je Stück</p><a href="${s.link(p)}" up-layer="new drawer" up-size="large">Ansehen</a></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label>Stück <select name="quantity">${optionTags(["1", "2", "3", "4"])}</select></label></p><button>In den Korb legen</button>`,
        "up-submit",
      ),
    cart: (s) =>
      `${s.lines()}<p>Gekühlter Versand von Montag bis Mittwoch.</p><a class="weiter" href="/bestellung/neu">Weiter zur Adresse</a>`,
  }),
};
