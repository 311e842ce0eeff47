import { APP, catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { ticking: ["Ticking Peg Bag", 18], oilcloth: ["Oilcloth Peg Bag", 22], apron: ["Peg Apron", 26] },
    { options: { colour: ["Navy", "Sage", "Brick"] }, soldOut: ["Navy"] },
  ),
  solution: [
    "text=Essential only",
    "article a",
    "label[for=c1]",
    "#buy button",
    "#bag >> text=Secure checkout",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Ashcombe Laundry Room",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    words: { cart: "Basket" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset class="mb-3"><legend class="fs-6">Colour</legend>${each(p.options.colour, (v, i) => `<input class="btn-check" type="radio" name="colour" id="c${i}" value="${v}" required ${i ? "" : "disabled"}><label class="btn btn-outline-dark me-2" for="c${i}">${v}</label>`)}</fieldset><button class="btn btn-dark w-100">Add to basket</button>`,
      ),
    added: (s) => ({ html: s.lines(), count: s.shop.count }),
    end: () =>
      `<div class="offcanvas offcanvas-end" id="bag" tabindex="-1"><div class="offcanvas-header"><h5>Your basket</h5><button class="btn-close" data-bs-dismiss="offcanvas" aria-label="Close"></button></div><div class="offcanvas-body"></div><div class="d-grid gap-2 p-3"><a class="btn btn-dark" href="/checkout">Secure checkout</a><a href="/cart">View basket</a></div></div>`,
  }),
};
