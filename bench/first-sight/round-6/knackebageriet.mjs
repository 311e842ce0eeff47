// Unpoly opens the product in a drawer, and follows the add to the cart inside it.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (page) => page.waitForLoadState(),
    "article a",
    "up-drawer #buy button",
    "up-drawer a.btn",
    see("#f-street"),
  ],
  products: catalog({ rag: ["Rågknäcke", 59], fro: ["Fröknäcke", 69] }),
  routes: storefront({
    name: "Knäckebageriet",
    locale: "sv-SE",
    currency: "SEK",
    head: [stylesheet("unpoly/unpoly.min.css"), script("unpoly/unpoly.min.js")].join(""),
    paths: { cart: "/varukorg", checkout: "/kassa" },
    card: (p, s) =>
      `<article><a href="${s.link(p)}" up-layer="new drawer" up-size="large" up-position="right">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
    buy: (p, s) => s.addForm(p, "<button>Köp</button>", "up-submit"),
  }),
};
