// Two rewrite rules disagree about the checkout's last slash, and redirect for ever.
import { catalog, picture, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "li.item a",
    "#buy button",
    async (tab) => {
      const failed = tab.waitForEvent("requestfailed");
      await tab.click(".proceed", { noWaitAfter: true });
      await failed;
    },
  ],
  products: catalog({ "reel-30m": ["Chalk Reel 30 m", 17], "reel-geared": ["Geared Chalk Reel", 26] }),
  routes: storefront({
    name: "Plumbline Tools",
    locale: "en-NZ",
    currency: "NZD",
    paths: { list: "/marking-out", product: "/marking-out/:id" },
    card: (p, s) =>
      `<ul><li class="item">${picture(p, 160)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} incl. GST</p></li></ul>`,
    buy: (p, s) =>
      s.addForm(p, `<label>Qty <input name="quantity" value="1" size="3"></label> <button>Add to trolley</button>`),
    words: { cart: "Trolley" },
    cart: (s) => `${s.lines()}<a class="proceed" href="/checkout">Checkout securely</a>`,
    routes: () => ({ "GET /checkout": () => redirect("/checkout/"), "GET /checkout/": () => redirect("/checkout") }),
  }),
};
