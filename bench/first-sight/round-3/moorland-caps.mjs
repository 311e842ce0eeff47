// A hosted theme: a cookie box, pill radios, a notice under the header, and a checkout button outside its form.
import { APP, catalog, each, inputs, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-role=necessary]",
    "article a",
    "label:text-is('59 cm')",
    "text=Add to bag",
    "#notice button[name=checkout]",
    see("[name=lastName]"),
  ],
  products: catalog(
    { "baker-boy": ["Baker Boy Cap in Herringbone", 54], "flat-cap": ["Dales Flat Cap", 46] },
    { options: { Size: ["55 cm", "57 cm", "59 cm"] }, soldOut: ["55 cm"] },
  ),
  routes: storefront({
    name: "Moorland Caps",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/Z2NwLXVz" },
    words: { cart: "Bag" },
    css: "fieldset label{border:1px solid;border-radius:20px;padding:8px 18px}:checked+label{background:#111;color:#fff}.disabled+label{text-decoration:line-through}#notice{position:fixed;top:70px;right:30px;background:#fff;border:1px solid;padding:24px}",
    buy: (p, s) =>
      `<variant-radios><fieldset><legend>Size</legend>${each(p.options.Size, (v, i) => `<input class="sr-only ${i ? "" : "disabled"}" type="radio" form="buy" name="Size" id="s${i}" value="${v}" ${i ? "" : "checked"}><label for="s${i}">${v}${i ? "" : `<span class="sr-only">Variant sold out or unavailable</span>`}</label>`)}</fieldset></variant-radios><product-form>${s.addForm(p, `<p><button name="add" disabled>Sold out</button></p>`)}</product-form><details><summary>Size guide</summary>Measure just above the ears.</details>`,
    end: () =>
      `<div id="notice" role="dialog" aria-label="Item added to your bag" hidden><h2>Item added to your bag</h2><div id="added"></div><a href="/cart">View my bag</a><form method="post" action="/cart"><button name="checkout">Check out</button></form></div>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<form id="cart" method="post" action="/cart">${s.lines()}</form><label>Order special instructions <textarea name="note" form="cart"></textarea></label><p>Taxes and shipping calculated at checkout</p><button name="checkout" form="cart">Check out</button>`,
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2><a href="/account/login">Log in</a>${inputs("placeholder", { email: "Email or mobile phone number", firstName: "First name (optional)", lastName: "Last name", address1: "Address", zip: "Postcode" })}<button>Pay now</button></form>${s.lines()}`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
