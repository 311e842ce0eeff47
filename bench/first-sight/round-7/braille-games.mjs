// Pico CSS, with the basket in an a11y-dialog that the shopper opens after a status message.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    see("text=is in your basket"),
    "[data-a11y-dialog-show]",
    "#basket a",
    see("#f-street"),
  ],
  products: catalog({ dominoes: ["Raised Dot Dominoes", 16], chess: ["Pegged Chess Set", 42] }),
  routes: storefront({
    name: "Tactile Play",
    locale: "en-GB",
    currency: "GBP",
    head: [stylesheet("@picocss/pico/css/pico.min.css"), APP].join(""),
    css: "#basket{position:fixed;inset:0;background:#0008;display:grid;place-items:center}#basket[aria-hidden]{display:none}#basket>div{background:#fff;padding:32px}",
    cartLink: () => `<button data-a11y-dialog-show="basket">Your basket</button>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<button>Add <span class="sr-only">${p.name} </span>to basket</button><p role="status" id="said"></p>`,
      ),
    added: (s) => `${s.lines()}<a href="/checkout" role="button">Checkout</a>`,
    end: (s) =>
      `<div id="basket" aria-hidden="true" aria-label="Your basket"><div role="document"><button data-a11y-dialog-hide>Close</button><section>${s.shop.count ? `${s.lines()}<a href="/checkout" role="button">Checkout</a>` : s.words.empty}</section></div></div>`,
  }),
};
