// A Dawn-like Shopify theme: size pills, a section-rendered cart drawer and a consent box.
import { APP, catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

const drawer = (s) =>
  `<div class="drawer__header"><h2>Your cart</h2><button type="button" class="drawer__close" aria-label="Close">✕</button></div>${s.shop.count ? `<form id="CartDrawer-Form" action="/cart" method="post">${s.lines()}</form><small>Taxes and shipping calculated at checkout</small><p><button type="submit" id="CartDrawer-Checkout" name="checkout" form="CartDrawer-Form">Check out</button></p>` : "<p>Your cart is empty</p>"}`;

export default {
  expected: "works",
  solution: [".card__heading a", "label[for=size-2]", "[name=add]", "#CartDrawer-Checkout", see("#email")],
  products: catalog(
    { "piped-poplin-set": ["Piped Poplin Set", 98], "brushed-nightshirt": ["Brushed Nightshirt", 72] },
    { options: { Size: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  routes: storefront({
    name: "Larkspur",
    locale: "en-US",
    currency: "USD",
    head: APP,
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/hWN2kq81" },
    css: "cart-drawer{display:none;position:fixed;inset:0;background:#0007;z-index:9}cart-drawer.active{display:block}.drawer__inner{margin-left:auto;width:380px;height:100%;padding:20px;background:#fff}.card{position:relative}.card__heading a:after{content:'';position:absolute;inset:0}fieldset{border:0}fieldset label{display:inline-block;border:1px solid;border-radius:40px;padding:8px 18px;margin:4px}input:checked+label{background:#121212;color:#fff}input.disabled+label{text-decoration:line-through;opacity:.5}",
    header: (s) =>
      `<div class="announcement-bar" align="center">Free shipping over $150</div><header class="header"><a href="/" class="header__heading-link">Larkspur</a><nav><a href="/collections/all">Sleepwear</a></nav><a href="/cart" id="cart-icon-bubble" role="button" aria-haspopup="dialog">Cart <span>${s.shop.count || ""}</span></a></header>`,
    card: (p, s) =>
      `<div class="card">${picture(p, 260)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)} USD</span></div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Size</legend>${each(p.options.Size, (v, i) => `<input class="sr-only ${i ? "" : "disabled"}" type="radio" id="size-${i}" name="Size" value="${v}" form="buy" ${i === 1 ? "checked" : ""}><label for="size-${i}">${v}${i ? "" : `<span class="sr-only">Variant sold out or unavailable</span>`}</label>`)}</fieldset></variant-selects><product-form><p role="alert" hidden></p>${s.addForm(p, `<label>Quantity <input type="number" name="quantity" value="1" min="1"></label><p><button name="add" class="product-form__submit"><span>Add to cart</span></button></p>`, "novalidate")}</product-form>`,
    added: (s) => ({ item_count: s.shop.count, sections: { "cart-drawer": drawer(s) } }),
    end: (s) =>
      `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart">${drawer(s)}</div></cart-drawer>`,
    cart: (s) => `<form action="/cart" method="post">${s.lines()}<button name="checkout">Check out</button></form>`,
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2><input id="email" name="email" autocomplete="shipping email" placeholder="Email or mobile phone number"><h2>Delivery</h2>${each(["Last name", "Address", "City", "ZIP code"], (f) => `<p><input name="${f}" placeholder="${f}" aria-label="${f}"></p>`)}<button>Pay now</button></form><aside>${s.lines()}</aside>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
