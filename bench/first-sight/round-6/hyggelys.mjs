// Lit elements keep the buy button and the basket in shadow roots.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "buy-box button", "buy-box a", see("#f-street")],
  products: catalog({ stage: ["Stagelys, 8 stk.", 129], blok: ["Bloklys", 89] }),
  routes: storefront({
    name: "Hyggelys",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    paths: { cart: "/kurv", checkout: "/kasse" },
    buy: (p) => `<buy-box sku="${p.id}"></buy-box>`,
    added: (s) => s.shop.cart,
  }),
};
