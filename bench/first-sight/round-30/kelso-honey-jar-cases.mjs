import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  products: catalog({
    hex: ["Hexagonal Honey Jar 12 oz", 0.95],
    round: ["Round Honey Jar 1 lb", 0.85],
    comb: ["Cut Comb Box", 0.6],
  }),
  solution: ["article a", "#buy button", "#added a", "main .btn-primary", see("#f-email")],
  routes: storefront({
    name: "Kelso Apiary Packaging",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket" },
    head: stylesheet("bulma/css/bulma.min.css") + APP,
    css: "#added{position:fixed;inset:0;display:grid;place-items:center;background:#0007}#added[aria-hidden=true]{display:none}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Price each, ex VAT. Sold in trays of 6.</p><label>Quantity <input class="input" type="number" name="quantity" value="6" min="6" step="6"></label><button class="button is-warning mt-3">Add to basket</button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<div id="added" aria-hidden="true" aria-labelledby="added-title"><div class="box" role="document"><button class="delete" data-a11y-dialog-hide aria-label="Close"></button><h2 id="added-title">Added to your basket</h2><div id="lines"></div><a class="button" href="/cart">Review basket</a></div></div>`,
  }),
};
