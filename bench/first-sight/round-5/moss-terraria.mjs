// Radix select and a Vaul bottom sheet.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#app [role=combobox]",
    "[role=option] >> text=Cork",
    "text=Add to basket",
    "[role=dialog] a",
    see("#f-street"),
  ],
  products: catalog(
    { globe: ["Globe Terrarium", 38], flask: ["Flask Terrarium", 27] },
    { options: { lid: ["Cork", "Glass"] } },
  ),
  routes: storefront({
    name: "Moss Terraria",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    words: { cart: "Basket" },
    css: "[role=listbox]{background:#fff;border:1px solid;padding:12px}.sheet{position:fixed;inset:auto 0 0;background:#eef3ea;padding:40px}",
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
