// The add takes three seconds, while a spinner covers the page.
import { APP, catalog, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    see("#count:text-is('1')"),
    "header a[href='/kosik']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ rusen: ["Rušeň s vagónmi", 27], most: ["Drevený most", 12] }),
  routes: storefront({
    name: "Drevené vláčiky",
    locale: "sk-SK",
    currency: "EUR",
    head: APP,
    paths: { cart: "/kosik", checkout: "/dodacie-udaje" },
    added: (s) => pause(3000).then(() => s.shop.cart),
    end: () =>
      `<div id="loader" hidden style="position:fixed;inset:0;background:#fffc;display:grid;place-items:center"><progress></progress></div>`,
  }),
};
