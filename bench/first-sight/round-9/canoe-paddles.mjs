// A Knockout mini-cart that opens from the header; Osano's bar at the foot.
import { APP, catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const next = (s) => `<a class="next" href="${s.paths.checkout}">${s.words.checkout}</a>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    see("text=You added"),
    ".showcart",
    ".next",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "beavertail-paddle": ["Beavertail Paddle", 149], "ottertail-paddle": ["Ottertail Paddle", 159] }),
  routes: storefront({
    name: "Algonquin Paddle Co.",
    locale: "en-CA",
    currency: "CAD",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" class="action primary checkout" onclick="location.href='${s.paths.checkout}'">${s.words.checkout}</button>`,
    head:
      script("knockout/build/output/knockout-latest.js") +
      script("cookieconsent/build/cookieconsent.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      APP,
    cartLink: (s) =>
      `<div id="mini"><a class="showcart" href="${s.paths.cart}" data-bind="click:()=>open(!open())">My Cart <span data-bind="text:count">${s.shop.count}</span></a><div style="display:none;position:absolute;background:#eee;padding:24px" data-bind="visible:open">${next(s)}</div></div>`,
    added: (s) => s.shop.cart,
  }),
};
