// Swatch radios, an Alpine drawer, and a checkout button that posts the cart form.
import { APP, catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

const radios = (p, label) =>
  `<fieldset><legend>${label}</legend>${each(p.options.colour, (v, i) => `<input type="radio" class="sr-only" name="colour" id="v${i}" value="${v}" ${p.soldOut?.includes(v) ? "disabled" : ""}><label for="v${i}" style="display:inline-block;border:1px solid;padding:8px;margin:4px;cursor:pointer">${v}</label>`)}</fieldset><style>:checked+label{background:#ddd}:disabled+label{opacity:.4}</style>`;

export default {
  expected: "works",
  solution: [
    ".card a",
    (page) => page.waitForLoadState(),
    "label[for=v1]",
    "#buy button",
    "[name=checkout]",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "workshop-apron": ["Workshop Apron", 68], "tool-roll": ["Tool Roll", 42] },
    { options: { colour: ["Olive", "Navy", "Tan"] }, soldOut: ["Olive"] },
  ),
  routes: storefront({
    name: "Tanner Row",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/hWN4k2",
    },
    structured: true,
    css: ".card{position:relative}.card a::after{content:'';position:absolute;inset:0}",
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 7h16l-2 13H5z"/></svg><span class="sr-only">${s.words.cart}</span><span id="count">${s.shop.count}</span></a>`,
    buy: (p, s) => s.addForm(p, `${radios(p, "Colour")}<button name="add">Add to bag</button>`),
    added: (s) => s.lines(),
    end: () =>
      `<aside x-data="{html:''}" x-show="html" @cart-added.window="html=$event.detail" style="display:none;position:fixed;inset:0 0 0 60%;background:#fff;padding:24px;box-shadow:0 0 0 100vw #0007"><button @click="html=''" aria-label="Close">×</button><h2>Your bag</h2><div x-html="html"></div><form method="post" action="/cart"><button name="checkout">Check out</button></form></aside>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
    head: APP,
  }),
};
