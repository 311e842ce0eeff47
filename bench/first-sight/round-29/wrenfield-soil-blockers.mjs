import { APP, catalog, pause, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "mini-20": ["Mini 20 Soil Blocker", 32],
    "standard-4": ["Standard 4 Soil Blocker", 39],
    "dibble-set": ["Dibble Pin Set", 9],
  }),
  solution: ["article a", "#buy button", "text=Review basket", "text=Continue to delivery", see("#f-street")],
  routes: storefront({
    name: "Wrenfield Growers",
    locale: "en-IE",
    currency: "EUR",
    words: { cart: "Basket" },
    paths: { cart: "/basket/", add: "/basket/add/" },
    head:
      script("htmx.org/dist/htmx.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js") +
      APP,
    buy: (product, site) =>
      site.addForm(
        product,
        "<button>Add to basket</button>",
        `hx-post="/basket/add/" hx-swap="outerHTML" hx-disabled-elt="find button"`,
      ),
    added: (site) =>
      pause(600).then(
        () =>
          `<div role="status"><p>✓ ${site.shop.count} in your basket</p><a href="/basket/">Review basket</a></div><span id="count" hx-swap-oob="true">${site.shop.count}</span>`,
      ),
    cart: () => `<div hx-get="/basket/summary/" hx-trigger="load">Loading your basket…</div>`,
    routes: (site) => ({
      "GET /basket/summary/": () =>
        pause(800).then(
          () =>
            `${site.lines()}<form onsubmit="return false"><input name="voucher" placeholder="Voucher code"> <button>Apply</button></form><p><button hx-get="/checkout" hx-select="main" hx-target="main" hx-swap="outerHTML" hx-push-url="true">Continue to delivery</button></p>`,
        ),
    }),
  }),
};
