// Zur Kasse asks for the summary by POST, and the ERP connector books a call-off order on it.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "#go",
    see("text=#1001"),
  ],
  products: catalog({ schnittschutzhandschuh: ["Schnittschutzhandschuh", 9], gehorschutz: ["Gehörschutz", 22] }),
  routes: storefront({
    name: "Arbeitsschutz Rahn",
    locale: "de-DE",
    currency: "EUR",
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
      `${s.lines()}<p>Rahmenvertrag 2210</p><button id="go" class="action primary checkout">${s.words.checkout}</button>`,
    routes: (s) => ({ "POST /rest/V1/carts/mine/erp-sync": () => s.shop.order({ beleg: 1001 }) }),
    head: APP,
  }),
};
