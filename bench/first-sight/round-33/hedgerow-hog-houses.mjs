import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog({
      "cedar-lodge": ["Cedar Hedgehog Lodge", 54],
      "willow-dome": ["Willow Hedgehog Dome", 29],
      "feeding-station": ["Covered Feeding Station", 36],
    }),
    { id: "hay", name: "Nesting hay", price: 4, extra: true },
  ],
  solution: [
    "article a",
    "#buy button",
    "text=No thanks, view basket",
    "text=Secure checkout",
    "text=Continue as a guest",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Hog & Hedge",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/catalogue/",
      product: "/catalogue/:id/",
      add: "/basket/add/",
      cart: "/basket/",
      checkout: "/checkout/shipping-address/",
    },
    words: { cart: "Basket" },
    head: script("htmx.org/dist/htmx.min.js"),
    css: ".offer{position:fixed;inset:0;background:#0008;display:grid;place-items:center}.offer>div{background:#fff;padding:32px}",
    buy: (p, s) =>
      s.addForm(
        p,
        "<p>In stock (14 available)</p><button>Add to basket</button>",
        `hx-post="/basket/add/" hx-target="#modal" hx-disabled-elt="find button"`,
      ),
    added: (s) =>
      `<span id="count" hx-swap-oob="true">${s.shop.count}</span><div class="offer" role="dialog"><div><h2>That’s in your basket</h2><p>Make it cosy: nesting hay, £4.00</p><form method="post" action="/basket/extras/"><button>Add hay and continue</button></form><p><a href="/basket/">No thanks, view basket</a></p></div></div>`,
    cart: (s) =>
      `${s.lines()}<div id="gateway"><button hx-get="/checkout/gateway/" hx-target="#gateway">Secure checkout</button></div>`,
    end: () => `<div id="modal"></div>`,
    routes: (s) => ({
      "POST /basket/extras/": () => {
        s.shop.add("hay");
        return redirect("/basket/");
      },
      "GET /checkout/gateway/": () =>
        `<h2>How would you like to check out?</h2><p><a href="/info/about">Sign in with a magic link</a></p><a href="${s.paths.checkout}">Continue as a guest</a>`,
    }),
  }),
};
