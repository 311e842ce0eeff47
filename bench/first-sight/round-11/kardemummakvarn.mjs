// Klaro's notice, a Notyf toast, and a cart that is also the checkout.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/kassa']",
    see("[name=street]"),
  ],
  products: catalog({ jarn: ["Kvarn i gjutjärn", 549], mortel: ["Mortel", 399] }),
  routes: storefront({
    name: "Kryddkvarnen",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    paths: { product: "/artikel/:id", cart: "/varukorg", checkout: "/kassa" },
    added: (s) => s.shop.cart,
    cartLink: (s) => `<a href="/kassa">Kassa <span id="count">${s.shop.count}</span> st</a>`,
    buy: (p, s) => s.addForm(p, `<button>Köp</button>`),
  }),
};
