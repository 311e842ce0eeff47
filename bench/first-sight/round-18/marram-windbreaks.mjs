// A Dawn-style theme: pill options, a cart notification, and a consent box.
import { APP, catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

const notification = `<cart-notification><div id="cart-notification" role="dialog" aria-modal="true" aria-label="Item added to your cart" hidden><h2>✓ Item added to your cart</h2><p id="cart-notification-product"></p><a href="/cart" class="button--secondary">View cart</a><form action="/cart" method="post"><button name="checkout">Check out</button></form><button type="button" class="link" onclick="this.parentNode.hidden=true">Continue shopping</button></div></cart-notification>`;
export default {
  expected: "works",
  solution: [
    ".card__heading a",
    "label:has-text('5 pole')",
    "[name=add]",
    "#cart-notification [name=checkout]",
    see("[name=email]"),
  ],
  products: catalog(
    { "harbour-stripe": ["Harbour Stripe Windbreak", 68], "dune-canvas": ["Dune Canvas Windbreak", 84] },
    { options: { Length: ["3 pole", "5 pole", "7 pole"] }, soldOut: ["3 pole"] },
  ),
  routes: storefront({
    name: "Marram",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    head: APP,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/hWN4k2Qa" },
    css: "#cart-notification{position:fixed;top:70px;right:30px;background:#fff;border:1px solid;padding:24px}.pill{border:1px solid;border-radius:20px;padding:8px 16px}:checked+.pill{background:#111;color:#fff}.disabled+.pill{text-decoration:line-through}",
    cartLink: () =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="24" height="24" aria-hidden="true"><path d="M3 7h18l-2 15H5z"/></svg><span class="sr-only">Cart</span></a>`,
    card: (p, s) =>
      `<div class="card-wrapper">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">From ${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Length</legend>${each(p.options.Length, (v, i) => `<input type="radio" class="sr-only ${i ? "" : "disabled"}" form="buy" id="length-${i}" name="Length" value="${v}" ${i ? "" : "checked"}><label class="pill" for="length-${i}">${v}${i ? "" : `<span class="sr-only">Variant sold out or unavailable</span>`}</label>`)}</fieldset></variant-selects><product-form>${s.addForm(p, `<input type="hidden" name="form_type" value="product"><button name="add" disabled>Sold out</button>`)}</product-form>`,
    added: (s) => ({ product_title: s.shop.lines.at(-1).name }),
    cart: (s) =>
      `<form action="/cart" method="post" id="cart">${s.lines()}</form><p>Taxes and shipping calculated at checkout</p><button name="checkout" form="cart">Check out</button>`,
    end: () => notification,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
