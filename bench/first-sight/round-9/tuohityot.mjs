// htmx swaps the form for a confirmation.
import { catalog, script, see, storefront } from "../kit/index.ts";

const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".to-cart",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ tuohikontti: ["Tuohikontti", 120], tuohirasia: ["Tuohirasia", 28] }),
  routes: storefront({
    name: "Tuohipaja",
    locale: "fi-FI",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { cart: "/ostoskori", checkout: "/kassa" },
    buy: (p, s) => s.addForm(p, undefined, `hx-post="/cart/add" hx-swap="outerHTML"`),
    added: (s) =>
      `<p role="status">Lisätty! ${toCart(s)}</p><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
  }),
};
