import { APP, catalog, each, inputs, redirect, see, storefront } from "../kit/index.ts";

/** A cart notification under the header, and a first-order offer that opens after a moment. */
export default {
  expected: "works",
  products: [
    ...catalog({ "harbour-poncho": ["Harbour Poncho", 58] }, { soldOut: true }),
    ...catalog(
      { "dune-poncho": ["Dune Towel Poncho", 64], "cove-poncho": ["Cove Kids Poncho", 42] },
      { options: { Colour: ["Rust", "Kelp", "Sand"] } },
    ),
  ],
  solution: [
    ".offer__decline",
    "a[href$=dune-poncho]",
    "label:has-text('Kelp')",
    "[name=add]",
    "#notice [name=checkout]",
    see("[name=email][autocomplete]"),
  ],
  routes: storefront({
    name: "Marram Grass",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/b71c" },
    head: APP,
    css: ".modal{display:none}.modal.is-open{display:block}.overlay{position:fixed;inset:0;background:#0008;display:grid;place-items:center}.offer{background:#fff;padding:40px}#notice{position:fixed;top:70px;right:30px;background:#fff;border:1px solid;padding:24px}.pill{border:1px solid;border-radius:20px;padding:8px 16px;margin:4px}input:checked+.pill{background:#111;color:#fff}",
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 6h16v15H3z" fill="none" stroke="#000"/></svg><span class="sr-only">Cart</span><sup id="count">${s.shop.count || ""}</sup></a>`,
    buy: (p, s) =>
      p.soldOut
        ? "<button disabled>Sold out</button>"
        : `<variant-radios><fieldset style="padding:16px"><legend>Colour</legend>${each(p.options.Colour, (v, i) => `<input class="sr-only" type="radio" form="buy" name="Colour" id="c${i}" value="${v}" ${i ? "" : "checked"}><label class="pill" for="c${i}">${v}</label>`)}</fieldset></variant-radios><product-form>${s.addForm(p, `<p><button name="add">Add to cart</button></p>`)}</product-form>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<form method="post" action="/cart">${s.lines()}<p><label>Order special instructions<br><textarea name="note"></textarea></label></p><button name="checkout">Check out</button></form>`,
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2><input name="email" autocomplete="email" placeholder="Email or mobile phone number"><h2>Delivery</h2>${inputs("placeholder", { first: "First name", last: "Last name", address1: "Address", city: "City", zip: "Postcode" })}<button>Pay now</button></form>${s.lines()}`,
    end: () =>
      `<div id="notice" role="dialog" aria-label="Item added to your cart" hidden><h2>✓ Item added to your cart</h2><p><a href="/cart">View cart</a></p><form method="post" action="/cart"><button name="checkout">Check out</button></form></div><div class="modal" id="offer" aria-hidden="true"><div class="overlay" data-micromodal-close><div class="offer" role="dialog" aria-modal="true"><h2>Warm up with 10% off</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Email" required><button>Unlock my code</button></form><button class="offer__decline" data-micromodal-close>I’ll stay chilly</button></div></div></div>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
