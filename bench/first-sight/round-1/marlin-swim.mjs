// A hosted-platform theme: a Swiper hero, a details menu, a drawer kept off screen, and a featured row beside the cart.
import { APP, catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

const options = { Size: ["XS", "S", "M", "L"] };
const contents = (s) =>
  s.shop.count
    ? `${s.lines()}<small>Taxes and shipping calculated at checkout</small><form method="post" action="/cart"><button name="checkout">Check out</button></form>`
    : `<p>Your cart is empty</p><a href="/collections/all">Continue shopping</a>`;
export default {
  expected: "works",
  solution: [
    "summary",
    "text=Shop all",
    "text=Reef One-Piece",
    "label:text-is('M')",
    "[name=add]",
    "cart-drawer [name=checkout]",
    see("text=Delivery"),
  ],
  products: [
    ...catalog({ "tide-short": ["Tide Short", 58] }, { options, soldOut: true }),
    ...catalog(
      { "reef-one-piece": ["Reef One-Piece", 112], "lagoon-top": ["Lagoon Top", 64] },
      { options, soldOut: ["XS"] },
    ),
  ],
  routes: storefront({
    name: "Marlin Swim",
    locale: "en-US",
    currency: "USD",
    head: APP,
    structured: true,
    css: "cart-drawer{position:fixed;z-index:9;inset:0 0 0 auto;width:360px;padding:24px;background:#fff;box-shadow:0 0 20px #0004;transform:translateX(110%);transition:.3s}cart-drawer.active{transform:none}fieldset label{display:inline-block;border:1px solid;border-radius:20px;padding:6px 18px;margin:4px}:checked+label{background:#111;color:#fff}.disabled+label{text-decoration:line-through;opacity:.5}.swiper-slide{height:340px;background:#cde;text-align:center}",
    paths: { list: "/collections/all", checkout: "/checkouts/cn/Z2NwLXVz" },
    header: (s) =>
      `<p style="text-align:center">Free shipping on orders over $100</p><header><a href="/">MARLIN</a><details><summary>Swim</summary><a href="/collections/all">Shop all</a></details><a href="/info/about">Journal</a><a href="/cart" id="cart-icon-bubble" role="button" aria-haspopup="dialog"><svg width="22" height="22" aria-hidden="true"><path d="M3 6h16v14H3z"/></svg><span class="sr-only">Cart</span><span id="count">${s.shop.count || ""}</span></a></header>`,
    home: () =>
      `<div class="swiper"><div class="swiper-wrapper">${each(["Made for salt water", "The resort edit", "Recycled, always"], (t) => `<div class="swiper-slide"><h2>${t}</h2><a href="/collections/all">Shop now</a></div>`)}</div></div>`,
    card: (p, s) =>
      `<div class="card-wrapper">${picture(p)}<h3><a href="${s.link(p)}">${p.name}</a></h3>${s.price(p.price)} USD ${p.soldOut === true ? `<span class="badge">Sold out</span>` : ""}</div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Size</legend>${each(options.Size, (v, i) => `<input class="sr-only ${i ? "" : "disabled"}" type="radio" form="buy" id="size-${v}" name="Size" value="${v}" ${i ? "" : "checked"}><label for="size-${v}">${v}${i ? "" : `<span class="sr-only">Variant sold out or unavailable</span>`}</label>`)}</fieldset></variant-selects><product-form data-available="${p.soldOut !== true}">${s.addForm(p, `<p><button name="add" disabled>Sold out</button></p>`)}</product-form><details><summary role="button">Share</summary><input readonly value="${s.link(p)}"></details>`,
    added: (s) => ({ count: s.shop.count, sections: { drawer: contents(s) } }),
    end: (s) =>
      `<cart-drawer role="dialog" aria-label="Your cart"><h2>Your cart</h2><button class="drawer__close" aria-label="Close">✕</button><div id="drawer">${contents(s)}</div></cart-drawer>`,
    cart: (s) => `${contents(s)}<h2>Featured collection</h2>${s.grid()}`,
    checkout: (s) =>
      `<div class="grid"><form method="post"><h2>Contact</h2><input name="email" placeholder="Email or mobile phone number" autocomplete="shipping email"><h2>Delivery</h2>${each(["First name", "Last name", "Address", "City", "ZIP code"], (t) => `<p><input aria-label="${t}" placeholder="${t}"></p>`)}<button>Pay now</button></form>${s.lines()}</div>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
