// htmx: a lazy list, an add that swaps the count, and a basket that loads late.
import { catalog, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=See the range",
    "article a",
    "text=Pop it in the basket",
    see("text=In your basket"),
    "header a[href='/basket']",
    "text=Checkout securely",
    see("#f-street"),
  ],
  products: catalog({ delta: ["Rainbow Delta Kite", 24], stunt: ["Two-Line Stunt Kite", 42] }),
  routes: storefront({
    name: "The Kite Loft",
    locale: "en-GB",
    currency: "GBP",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { cart: "/basket", add: "/basket/lines" },
    words: { cart: "Basket" },
    home: () => `<h1>Go fly one</h1><a href="/shop">See the range</a>`,
    list: () => `<div hx-get="/fragments/grid" hx-trigger="revealed">Loading…</div>`,
    buy: (p) =>
      `<button hx-post="/basket/lines" hx-vals='{"id":"${p.id}"}' hx-swap="outerHTML">Pop it in the basket</button>`,
    added: (s) => `<p>In your basket</p><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
    cart: () => `<div hx-get="/fragments/lines" hx-trigger="load"></div>`,
    routes: (s) => ({
      "GET /fragments/grid": () => s.grid(),
      "GET /fragments/lines": () => pause(900).then(() => `${s.lines()}<a href="/checkout">Checkout securely</a>`),
    }),
  }),
};
