// A Preact island draws the buy box with a stepper.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#island .add",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "drotena-misa": ["Drôtená misa", 34], "droteny-anjel": ["Drôtený anjel", 9] }),
  routes: storefront({
    name: "Drotárska dielňa",
    locale: "sk-SK",
    currency: "EUR",
    buy: (p) => `<div id="island" data-sku="${p.id}"></div>`,
    added: (s) => s.shop.cart,
    head: APP,
  }),
};
