import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { lily: ["Lily Pipe Set", 49], diffuser: ["CO₂ Diffuser", 21] },
    { options: { hose: ["9/12 mm", "12/16 mm", "16/22 mm"] } },
  ),
  solution: [
    "h3",
    "text=Select options",
    ".hose__control",
    ".hose__option:has-text('12/16')",
    "text=Add to basket",
    "text=View basket",
    "text=Proceed to checkout",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Meniscus",
    locale: "en-NZ",
    currency: "NZD",
    head: APP,
    words: { cart: "Basket" },
    paths: { cart: "/basket" },
    buy: (product) =>
      `<p>Hand-blown borosilicate. Ships in two days.</p><div id="app" data-product='${JSON.stringify(product)}'></div>`,
    added: (site) => site.shop.cart,
  }),
};
