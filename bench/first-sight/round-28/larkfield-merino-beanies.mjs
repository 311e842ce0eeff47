import { APP, catalog, each, redirect, see, storefront } from "../kit";

const drawer = (s) =>
  `<h2>Your cart</h2><button type="button" class="drawer__close" aria-label="Close">✕</button>${s.shop.count ? `<form id="CartDrawer-Form" method="post" action="/cart">${s.lines()}</form><details><summary>Order special instructions</summary><textarea name="note" form="CartDrawer-Form"></textarea></details><p><small>Taxes and shipping calculated at checkout</small></p><button name="checkout" form="CartDrawer-Form">Check out</button>` : "<p>Your cart is empty</p>"}`;

export default {
  expected: "works",
  products: [
    ...catalog({ "fell-beanie": ["Fell Beanie", 32] }, { soldOut: true }),
    ...catalog(
      { "tarn-beanie": ["Tarn Rib Beanie", 34], "scree-cap": ["Scree Watch Cap", 29] },
      { options: { Colour: ["Rust", "Moss", "Slate"] }, soldOut: ["Rust"] },
    ),
  ],
  routes: storefront({
    name: "Larkfield",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    head: APP,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/7fQ2" },
    css: "cart-drawer{position:fixed;inset:0;background:#0007;visibility:hidden;z-index:50}cart-drawer.active{visibility:visible}.drawer__inner{position:absolute;inset:0 0 0 auto;width:min(380px,85vw);padding:24px;background:#fff;transform:translateX(100%);transition:transform .3s}.active .drawer__inner{transform:none}fieldset{border:0;padding:12px 0}fieldset label{border:1px solid;border-radius:20px;padding:8px 18px;margin-right:6px}:checked+label{background:#111;color:#fff}.disabled+label{text-decoration:line-through}",
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble" role="button" aria-haspopup="dialog">🛍<span class="sr-only">Cart</span><span id="count">${s.shop.count || ""}</span></a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `${p.options.Colour ? `<fieldset><legend>Colour</legend>${each(p.options.Colour, (v, i) => `<input type="radio" class="sr-only ${i ? "" : "disabled"}" id="c${i}" name="Colour" value="${v}" ${i ? "" : "checked"}><label for="c${i}">${v}${i ? "" : '<span class="sr-only">Variant sold out or unavailable</span>'}</label>`)}</fieldset>` : ""}<button name="add" disabled>Sold out</button>`,
      ),
    end: (s) =>
      `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart">${drawer(s)}</div></cart-drawer>`,
    added: (s) => ({ item_count: s.shop.count, sections: { drawer: drawer(s) } }),
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
  solution: ["text=Tarn Rib Beanie", "label[for=c1]", "[name=add]", "[name=checkout]", see("#f-email")],
};
