// An add opens a Bootstrap off-canvas cart that is fetched from the server.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

const next = (s) => `<a class="next" href="${s.paths.checkout}">${s.words.checkout}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".offcanvas .next",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ reisigbesen: ["Reisigbesen", 24.9], "handfeger-rosshaar": ["Handfeger Rosshaar", 16.5] }),
  routes: storefront({
    name: "Besenbinderei Kraus",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/navigation/0191a",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    cartLink: (s) =>
      `<a class="header-cart-btn" href="${s.paths.cart}" title="${s.words.cart}">🛒 <span id="count">${s.price(s.shop.total)}</span></a>`,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    added: (s) => s.lines() + next(s),
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1"><div class="offcanvas-header">Warenkorb<button class="btn-close" data-bs-dismiss="offcanvas" aria-label="Schließen"></button></div><div class="offcanvas-body"></div></div>`,
  }),
};
