// Headless UI radios and dialog.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "[role=radio] >> text=M", "#app button", "[role=dialog] a", see("#f-street")],
  products: catalog(
    { jakke: ["Regnjakke", 1499], hatt: ["Sydvest", 399] },
    { options: { size: ["S", "M", "L"] }, soldOut: ["S"] },
  ),
  routes: storefront({
    name: "Vestlandsregn",
    locale: "nb-NO",
    currency: "NOK",
    head: APP,
    paths: { checkout: "/kasse" },
    css: "[role=radio]{display:inline-block;border:1px solid;padding:10px;margin:6px}[data-checked]{background:#fd4}[data-disabled]{opacity:.4}.panel{position:fixed;inset:0 0 0 65%;background:#fff;padding:24px;box-shadow:0 0 0 100vw #0006}",
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
