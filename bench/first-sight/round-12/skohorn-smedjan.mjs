// A Lit element with the add in its shadow root.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "buy-box button",
    "buy-box a",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ skohorn: ["Långt skohorn", 295], krok: ["Smidd krok", 145] }),
  routes: storefront({
    name: "Hallmöbler",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    buy: (p) => `<buy-box sku="${p.id}"></buy-box>`,
    added: (s) => s.shop.cart,
  }),
};
