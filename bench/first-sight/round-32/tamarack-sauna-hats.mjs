import { APP, catalog, each, redirect, storefront } from "../kit/index.ts";

const drawer = (s) =>
  `<h2>Your cart</h2>${s.lines()}<details><summary>Order special instructions</summary><textarea name="note" aria-label="Note"></textarea></details><p><small>Taxes and shipping calculated at checkout</small></p><form method="post" action="/cart"><button name="checkout" value="1">Check out</button></form>`;

export default {
  expected: "works",
  products: catalog(
    { "felt-bell": ["Felt Bell Hat", 38], "birch-leaf": ["Birch Leaf Hat", 42], ranger: ["Ranger Hat", 46] },
    { options: { Color: ["Oat", "Charcoal", "Moss"] }, soldOut: ["Oat"] },
  ),
  solution: [
    "text=Reject all",
    "article a",
    "label:has-text('Moss')",
    "#buy button[name=add]",
    "cart-drawer button[name=checkout]",
  ],
  routes: storefront({
    name: "Tamarack",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/7fa21" },
    head: APP,
    css: "cart-drawer{position:fixed;inset:0;background:#0006;visibility:hidden}cart-drawer.active{visibility:visible}.drawer__inner{margin-left:auto;width:min(360px,80vw);height:100%;padding:24px;background:#fff}fieldset{border:0;padding:0 0 16px}fieldset label{display:inline-block;border:1px solid;border-radius:20px;padding:6px 18px;margin-right:8px}input:checked+label{background:#111;color:#fff}.unavailable{text-decoration:line-through}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset><legend>Color</legend>${each(p.options.Color, (c, i) => `<input class="sr-only" type="radio" id="c${i}" name="Color" value="${c}" data-available="${i > 0}" ${i ? "" : "checked"}><label for="c${i}" class="${i ? "" : "unavailable"}">${c}${i ? "" : `<span class="sr-only">Variant sold out or unavailable</span>`}</label>`)}</fieldset><button name="add" disabled>Sold out</button>`,
      ),
    end: () =>
      `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart"><button class="drawer__close" aria-label="Close">×</button><div id="CartDrawer"></div></div></cart-drawer>`,
    added: (s) => ({ item_count: s.shop.count, sections: { drawer: drawer(s) } }),
    cart: drawer,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
