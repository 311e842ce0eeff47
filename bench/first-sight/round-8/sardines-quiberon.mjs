// A Klaro modal that must be answered, and a cart that unfolds under the header on hover.
import { APP, catalog, hover, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".cn-decline",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    hover(".mini"),
    ".mini div a",
    see("#f-street"),
  ],
  products: catalog({ millesime: ["Sardines millésimées", 6.9], rillettes: ["Rillettes de maquereau", 4.5] }),
  routes: storefront({
    name: "Conserverie de Quiberon",
    locale: "fr-FR",
    currency: "EUR",
    head: APP,
    css: ".mini{position:relative}.mini>div{display:none;position:absolute;right:0;width:300px;padding:16px;background:#fff;border:1px solid}.mini:hover>div{display:block}",
    paths: { cart: "/mon-panier", checkout: "/mes-coordonnees" },
    cartLink: (s) =>
      `<div class="mini"><a href="/mon-panier">Mon panier (${s.shop.count})</a><div>${s.shop.count ? `${s.lines()}<a href="/mes-coordonnees">Finaliser ma commande</a>` : s.words.empty}</div></div>`,
    words: { add: "J’achète" },
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
  }),
};
