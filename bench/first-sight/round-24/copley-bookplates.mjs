import { catalog, page, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ owl: ["Owl Bookplates", 16], fern: ["Fern Bookplates", 16], ship: ["Ship Bookplates", 18] }),
  solution: ["article a", "#buy button", "#drawer a", see("text=accept payments")],
  routes: storefront({
    name: "Copley Bookplates",
    locale: "en-US",
    currency: "USD",
    head: script("htmx.org/dist/htmx.min.js"),
    css: "#drawer:not(:empty){position:fixed;inset:0 0 0 auto;width:340px;padding:24px;background:#fff;border-left:1px solid}",
    buy: (p, s) => s.addForm(p, undefined, `hx-post="/cart/add" hx-target="#drawer"`),
    added: (s) => `<h2>Your cart</h2>${s.lines()}<a href="/checkout">Check out</a>`,
    end: () => `<aside id="drawer"></aside>`,
    routes: () => ({
      "GET /checkout": () =>
        page({
          title: "Checkout",
          css: "",
          body: `<main><h1>This store can’t accept payments right now</h1><a href="/cart">Return to cart</a></main>`,
        }),
    }),
  }),
};
