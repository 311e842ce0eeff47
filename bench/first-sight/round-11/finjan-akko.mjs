// Slim Select, and a checkout that opens in a new tab.
import { APP, catalog, optionTags, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".ss-main",
    ".ss-option:has-text('גדול')",
    "#buy button",
    "main a.btn",
    wait(1200),
    see("[name=street]"),
  ],
  products: catalog(
    { finjan: ["פינג׳אן נחושת", 120], kosot: ["שש כוסות קפה", 65] },
    { options: { size: ["קטן", "גדול"] } },
  ),
  routes: storefront({
    name: "פינג׳אן עכו",
    locale: "he-IL",
    currency: "ILS",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="size"><option data-placeholder="true" value=""></option>${optionTags(p.options.size)}</select><br><button>הוספה לסל</button>`,
      ),
    cart: (s) => `${s.lines()}<a class="btn" target="_blank" href="/checkout">לתשלום מאובטח</a>`,
  }),
};
