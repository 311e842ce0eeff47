// Unpoly shows the basket in a modal layer from the header.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    see("text=Kosárba tettük"),
    (page) => page.waitForLoadState(),
    "header a[up-layer]",
    "up-modal a.btn",
    see("#f-street"),
  ],
  products: catalog({ kanal: ["Bükk fakanál", 890], sodrofa: ["Sodrófa", 2900] }),
  routes: storefront({
    name: "Fakanál Bolt",
    locale: "hu-HU",
    currency: "HUF",
    head: [stylesheet("unpoly/unpoly.min.css"), script("unpoly/unpoly.min.js")].join(""),
    paths: { cart: "/kosar", checkout: "/megrendeles" },
    words: { checkout: "Megrendelés" },
    cartLink: (s) => `<a href="/kosar" up-layer="new modal">${s.shop.count} termék – ${s.price(s.shop.total)}</a>`,
    added: (s) => s.productPage(s.shop.product(s.shop.lines.at(-1).id), `<p role="status">Kosárba tettük!</p>`),
  }),
};
