import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ cm1: ["CM1 Clamp Meter", 79], ut2: ["UT2 USB Tester", 29], lp3: ["LP3 Logic Probe", 24] }),
  solution: [
    "article a",
    "buy-box md-filled-button",
    "md-dialog >> text=Review cart",
    "main a.button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Ferrite Instruments",
    locale: "en-US",
    currency: "USD",
    head: APP,
    structured: true,
    buy: (p) => `<buy-box sku="${p.id}"></buy-box>`,
    added: (s) => s.shop.cart,
  }),
};
