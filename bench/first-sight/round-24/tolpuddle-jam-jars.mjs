import { catalog, hover, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 12,
  products: catalog({
    hex: ["Hexagonal Jar 190 ml", 0.62],
    round: ["Round Jar 1 lb", 0.7],
    mini: ["Mini Jar 41 ml", 0.38],
  }),
  solution: [
    hover(".has-dropdown"),
    "text=Preserving jars",
    "article a",
    "#buy button",
    "main a.button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Tolpuddle Glass",
    locale: "en-GB",
    currency: "GBP",
    head: stylesheet("bulma/css/bulma.min.css"),
    paths: { list: "/range/preserving" },
    words: { cart: "Basket" },
    header: (s) =>
      `<nav class="navbar"><div class="navbar-brand"><a class="navbar-item" href="/">Tolpuddle Glass</a></div><div class="navbar-menu"><div class="navbar-item has-dropdown is-hoverable"><a class="navbar-link">Our range</a><div class="navbar-dropdown"><a class="navbar-item" href="/range/preserving">Preserving jars</a></div></div><a class="navbar-item" href="/cart">Basket (${s.shop.count})</a></div></nav>`,
    home: () =>
      `<section class="hero is-primary"><div class="hero-body"><h1 class="title">Glass for small producers</h1><p>No account needed. Packed by the dozen.</p></div></section>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Price per jar. Minimum order 12.</p><label class="label">Quantity <input class="input" type="number" name="quantity" min="12" step="12" value="12"></label><button class="button is-primary">Add to order</button>`,
      ),
  }),
};
