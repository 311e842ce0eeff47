// Bulma's hover menu is the only way to the goods.
import { catalog, hover, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    hover(".has-dropdown"),
    ".navbar-dropdown a",
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ puttony: ["Szüreti kosár", 8900], kenyer: ["Kenyérkosár", 3400] }),
  routes: storefront({
    name: "Fűzfonó Műhely",
    locale: "hu-HU",
    currency: "HUF",
    head: stylesheet("bulma/css/bulma.min.css"),
    header: (s) =>
      `<nav class="navbar"><a class="navbar-item" href="/">Fűzfonó Műhely</a><div class="navbar-item has-dropdown is-hoverable"><span class="navbar-link">Webáruház</span><div class="navbar-dropdown"><a class="navbar-item" href="/shop">Fonott áruk</a></div></div><a class="navbar-item" href="/cart">Kosaram (${s.shop.count})</a></nav>`,
    home: () =>
      `<section class="hero is-medium"><div class="hero-body"><h1 class="title">Három nemzedék óta fonunk</h1></div></section>`,
  }),
};
