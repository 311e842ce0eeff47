// Magento's Knockout mini cart, filled from customer sections.
import { APP, catalog, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    see(".counter:text-is('1')"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-street"),
  ],
  products: catalog({ vinete: ["Zacuscă de vinete", 27], ghebe: ["Zacuscă de ghebe", 33] }),
  routes: storefront({
    name: "Cămara Bunicii",
    locale: "ro-RO",
    currency: "RON",
    head: [script("knockout/build/output/knockout-latest.js"), APP].join(""),
    paths: { add: "/checkout/cart/add/", cart: "/checkout/cart/", checkout: "/checkout/", product: "/camara/:id.html" },
    cartLink: () =>
      `<div id="minicart"><a class="showcart" href="/checkout/cart/" data-bind="click:()=>open(!open())">Coșul meu <span class="counter" data-bind="text:cart().count"></span></a><div style="display:none;position:absolute;background:#fff;padding:20px;border:1px solid" data-bind="visible:open"><ol data-bind="foreach:cart().lines"><li data-bind="text:name"></li></ol><button id="top-cart-btn-checkout" data-bind="visible:cart().count,click:()=>location.assign('/checkout/')">Mergi la finalizare</button></div></div>`,
    added: () => ({}),
    routes: (s) => ({ "GET /customer/section/load/": () => pause(400).then(() => s.shop.cart) }),
  }),
};
