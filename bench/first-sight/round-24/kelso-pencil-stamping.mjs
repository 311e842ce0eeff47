import { APP, catalog, fill, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      hb: ["Stamped HB Pencils, box", 9.5],
      carpenter: ["Stamped Carpenter Pencils", 12],
      colour: ["Stamped Colouring Pencils", 14],
    },
    { options: { wording: [] } },
  ),
  solution: [
    "article a",
    fill("#wording", "Ada"),
    "#proof",
    "#buy button",
    "#added >> text=Checkout",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kelso Pencil Works",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    structured: true,
    css: "#added{position:fixed;inset:0;display:grid;place-items:center;background:#0007}#added[aria-hidden=true]{display:none}#added>div{background:#fff;padding:32px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label for="wording">Name to stamp (up to 20 letters) *</label><br><input id="wording" name="wording" maxlength="20" required></p><p><label><input type="checkbox" id="proof" required> I have checked my spelling</label></p><button>Add to basket</button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<div id="added" aria-hidden="true" aria-label="Added to basket"><div role="document"><h2>Added to basket</h2><div id="lines"></div><button data-a11y-dialog-hide>Keep browsing</button> <a href="/checkout">Checkout</a></div></div>`,
  }),
};
