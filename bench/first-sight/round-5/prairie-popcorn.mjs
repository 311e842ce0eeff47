// htmx swaps a mini cart in, and loads the checkout form into the cart page.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "#mini a", "text=Continue to shipping", see("#f-street")],
  products: catalog({ maple: ["Maple Kettle Corn", 9], dill: ["Dill Pickle Tin", 22] }),
  routes: storefront({
    name: "Prairie Popcorn",
    locale: "en-CA",
    currency: "CAD",
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p) =>
      `<div id="buy"><button hx-post="/cart/add" hx-vals='{"id":"${p.id}"}' hx-target="#mini">Add to Cart</button></div><div id="mini" aria-live="polite"></div>`,
    added: (s) =>
      `<span id="count" hx-swap-oob="true">${s.shop.count}</span>Nice pick! <a href="/cart">Review cart</a>`,
    cart: (s) => `${s.lines()}<button hx-get="/fragments/address" hx-swap="outerHTML">Continue to shipping</button>`,
    routes: (s) => ({
      "GET /fragments/address": () =>
        s.shop.checkout(
          `<form method="post" action="/checkout"><h2>Shipping address</h2>${s.fields()}<button>Place order</button></form>`,
        ),
    }),
  }),
};
