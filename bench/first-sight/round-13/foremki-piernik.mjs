// htmx swaps the mini cart in.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".to-checkout",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "forma-lipowa": ["Forma lipowa", 120], "stempel-do-ciastek": ["Stempel do ciastek", 35] }),
  routes: storefront({
    name: "Snycerz z Chełmna",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/sklep", product: "/p/:id", add: "/koszyk/dodaj", cart: "/koszyk", checkout: "/zamowienie" },
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, undefined, 'hx-post="/koszyk/dodaj" hx-target="#mini"')}<div id="mini" aria-live="polite"></div>`,
    added: (s) =>
      `<span id="count" hx-swap-oob="true">${s.shop.count}</span><p>Dodano do koszyka</p>${s.lines()}<a class="to-checkout" href="${s.paths.checkout}">${s.words.checkout}</a>`,
  }),
};
