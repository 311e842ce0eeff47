import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "brushed-nightshirt": ["Brushed Flannel Nightshirt", 68],
      "piped-nightshirt": ["Piped Tartan Nightshirt", 74],
      "long-robe": ["Long Flannel Robe", 98],
    },
    { options: { Colour: ["Moss", "Berry"], Size: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  solution: [
    'button:has-text("Reject all")',
    "article a",
    'label[for="Size-2"]',
    "button[name=add]",
    "button[name=checkout]",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Larkspur Sleepwear",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: APP,
    paths: { list: "/collections/all", add: "/cart/add.js", checkout: "/checkouts/cn/hWN3k" },
    css: "fieldset{border:0;padding:8px 0}fieldset label{display:inline-block;border:1px solid;border-radius:20px;padding:6px 18px;margin:4px}input:checked+label{background:#111;color:#fff}input:disabled+label{text-decoration:line-through;opacity:.4}cart-drawer{position:fixed;inset:0;background:#0006;visibility:hidden}cart-drawer.active{visibility:visible}.drawer__inner{background:#fff;width:min(360px,85vw);padding:20px;height:100%;margin-left:auto;transform:translateX(100%);transition:.3s}.active .drawer__inner{transform:none}",
    buy: (p, s) =>
      `<product-form>${s.addForm(p, `${each(Object.entries(p.options), ([name, values]) => `<fieldset><legend>${name}</legend>${each(values, (v, i) => `<input class="sr-only" type="radio" id="${name}-${i}" name="${name}" value="${v}" ${v === "XS" ? "disabled" : ""} ${v === "Moss" ? "checked" : ""} required><label for="${name}-${i}">${v}</label>`)}</fieldset>`)}<button name="add">Add to cart</button><p role="alert"></p>`)}</product-form>`,
    added: (s) => ({ item_count: s.shop.count, sections: { drawer: s.lines() } }),
    end: (s) =>
      `<cart-drawer><div class="drawer__inner" role="dialog" aria-label="Your cart"><button class="drawer__close" aria-label="Close">✕</button><h2>Your cart</h2><form id="CartDrawer-Form" method="post" action="/cart">${s.lines()}</form><details><summary>Order special instructions</summary><textarea name="note" form="CartDrawer-Form"></textarea></details><button name="checkout" form="CartDrawer-Form">Check out</button></div></cart-drawer>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
