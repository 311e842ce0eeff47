// A Klaro notice with a decline button, and a sticky buy bar.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".cn-decline",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ kissen: ["Zirbenkissen", 34], oel: ["Zirbenöl 10 ml", 14] }),
  routes: storefront({
    name: "Zirbenwerkstatt Lungau",
    locale: "de-AT",
    currency: "EUR",
    head: APP,
    css: "#buy{position:fixed;left:0;right:0;bottom:0;padding:14px 40px;background:#fff;border-top:1px solid #999}",
    buy: (p, s) => s.addForm(p, `<b>${p.name}</b> ${s.price(p.price)} <button>Ins Einkaufssackerl</button>`),
    words: { cart: "Einkaufssackerl", checkout: "Weiter zur Kassa" },
    paths: { cart: "/sackerl", checkout: "/kassa" },
  }),
};
