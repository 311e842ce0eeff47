import { APP, catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "rolling-gatherer": ["Rolling Nut Gatherer", 54.95],
      "lever-cracker": ["Lever Pecan Cracker", 39.95],
      "limb-shaker": ["Limb Shaker Pole", 84],
    },
    { options: { handle: ["Hickory", "Fiberglass"] } },
  ),
  solution: [
    "article h4 a",
    'label:has-text("Hickory")',
    "#form-action-addToCart",
    "#previewModal .button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Pecan Hollow Supply",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { product: "/harvest/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      APP,
    css: "article figure{position:relative}figcaption{position:absolute;top:40%;left:15%;opacity:0}article:hover figcaption{opacity:1}",
    card: (p, s) =>
      `<article><figure>${picture(p)}<figcaption><a class="button" href="${s.link(p)}">Choose Options</a></figcaption></figure><h4><a href="${s.link(p)}">${p.name}</a></h4>${s.price(p.price)}</article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Handle: <small>Required</small></p>${each(p.options.handle, (v) => `<input type="radio" id="${v}" name="handle" value="${v}" required><label for="${v}">${v}</label>`)}<p><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"> <a href="/info/about">Add to Wish List</a></p>`,
      ),
    added: (s) =>
      `<h2>Ok, 1 item was added to your cart. What's next?</h2>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a href="/cart.php">View or edit your cart</a>`,
    end: () =>
      `<div class="reveal large" id="previewModal" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div>`,
  }),
};
