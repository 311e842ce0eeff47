// Mantine in Swedish: a required text for the print, a segmented control, and the checkout right under the cart's lines.
import { APP, catalog, fill, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    fill("[name=text]", "Svensson"),
    "text=Mässing",
    "button:has-text('Lägg till')",
    "text=Gå vidare till kassan",
    see("[name=street]"),
  ],
  products: catalog(
    { dorrskylt: ["Dörrskylt Klassisk", 349], postlada: ["Brevlådeskylt Oval", 279] },
    { options: { text: [], material: ["Aluminium", "Mässing"] } },
  ),
  routes: storefront({
    name: "Skyltverkstan",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    paths: { list: "/skyltar", product: "/skyltar/:id", add: "/api/varukorg", cart: "/varukorg", checkout: "/kassa" },
    cartLink: (s) => `<a href="/kassa">Kassa · ${s.price(s.shop.total)}</a>`,
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
    checkout: (s) =>
      `<h1>Kassa</h1><h2>Dina varor</h2>${s.lines()}<form method="post"><h2>Dina uppgifter</h2>${s.fields("wrapped")}<button>Betala köp</button></form>`,
  }),
};
