// React Aria: tags for the nib, a combo box for the ink, and an add whose label carries the price.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[role=row]:has-text('Medium')",
    "[aria-label='Show inks']",
    "[role=option]:has-text('Sepia')",
    "button:has-text('Add —')",
    "text=Review basket",
    "text=Go to checkout",
    see("[name=street]"),
  ],
  products: catalog(
    { scholar: ["Scholar Fountain Pen", 48], pocket: ["Pocket Brass Pen", 72] },
    { options: { nib: ["Extra fine", "Fine", "Medium"], ink: ["Blue-black", "Sepia"] }, soldOut: ["Extra fine"] },
  ),
  routes: storefront({
    name: "Quill & Nib",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    structured: true,
    css: ".react-aria-TagList{display:flex;gap:8px}.react-aria-Tag{border:1px solid;padding:8px;cursor:pointer}[data-selected]{background:#223;color:#fff}[data-disabled]{opacity:.4}.react-aria-Popover{background:#fff;border:1px solid;padding:12px}",
    paths: { list: "/pens", product: "/pens/:id", add: "/basket/lines", cart: "/basket" },
    words: { cart: "Basket", checkout: "Go to checkout" },
    buy: (p) => `<div id="app" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
  }),
};
