// A Dawn-style Shopify theme: size pills, a cart drawer drawn from sections, and a consent box.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const drawer = (s) =>
  `<div class="drawer__header"><h2>Your cart</h2><button class="drawer__close" aria-label="Close" onclick="this.closest('cart-drawer').classList.remove('active')">✕</button></div>${s.shop.count ? `<form id="CartDrawer-Form" action="/cart" method="post">${each(s.shop.lines, (l) => `<div class="cart-item"><a href="/products/${l.id}">${l.name}</a><dl><dt>Size:</dt><dd>${l.variant}</dd></dl><input type="number" name="updates[]" value="${l.quantity}" aria-label="Quantity for ${l.name}"></div>`)}</form><p>Estimated total ${s.price(s.shop.total)} USD</p><button id="CartDrawer-Checkout" name="checkout" form="CartDrawer-Form">Check out</button>` : "<p>Your cart is empty</p>"}`;

export default {
  expected: "works",
  solution: [".card__heading a", "label[for=size-1]", ".product-form__submit", "#CartDrawer-Checkout", see("#email")],
  products: catalog(
    {
      "chore-jacket": ["Canvas Chore Jacket", 148],
      "field-coat": ["Waxed Field Coat", 265],
      "quilted-vest": ["Quilted Vest", 98],
    },
    { options: { Size: ["S", "M", "L", "XL"] }, soldOut: ["S"] },
  ),
  routes: storefront({
    name: "Wren Field Goods",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/hWN4a7Qx/information" },
    head:
      stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
      script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
    css: ".card{position:relative}.card__heading a:after{content:'';position:absolute;inset:0}fieldset label{display:inline-block;border:1px solid;border-radius:40px;padding:6px 18px;margin:4px}input:checked+label{background:#121212;color:#fff}input.disabled+label{text-decoration:line-through;opacity:.5}cart-drawer{position:fixed;inset:0;background:#0007;visibility:hidden;z-index:99}cart-drawer.active{visibility:visible}.drawer__inner{float:right;width:380px;height:100%;background:#fff;padding:0 20px}",
    header: (s) =>
      `<div class="announcement-bar" align="center">Free US shipping over $150</div><header class="header"><a href="/" class="header__heading-link">Wren Field Goods</a><nav><a href="/collections/all">Outerwear</a> <a href="/info/about">Journal</a></nav><a href="/cart" id="cart-icon-bubble">👜<span class="sr-only">Cart</span><span class="cart-count-bubble">${s.shop.count || ""}</span></a></header>`,
    card: (p, s) =>
      `<div class="card card--standard">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}" class="full-unstyled-link">${p.name}</a></h3><span class="price-item">${s.price(p.price)} USD</span></div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Size</legend>${each(p.options.Size, (v, i) => `<input class="sr-only${i ? "" : " disabled"}" type="radio" id="size-${i}" name="Size" value="${v}" form="buy" ${i === 1 ? "checked" : ""}><label for="size-${i}">${v}${i ? "" : '<span class="sr-only">Variant sold out or unavailable</span>'}</label>`)}</fieldset></variant-selects><product-form><p class="product-form__error-message" role="alert"></p>${s.addForm(p, '<input type="hidden" name="form_type" value="product"><button name="add" class="product-form__submit"><span>Add to cart</span></button>')}</product-form>`,
    cart: (s) => `<form action="/cart" method="post">${s.lines()}<button name="checkout">Check out</button></form>`,
    added: (s) => ({ sections: { "cart-drawer": drawer(s), "cart-icon-bubble": s.shop.count } }),
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2><input id="email" name="email" autocomplete="shipping email" placeholder="Email or mobile phone number"><h2>Delivery</h2>${inputs("placeholder", { firstName: "First name", lastName: "Last name", address1: "Address", city: "City", postalCode: "ZIP code" })}<button id="checkout-pay-button">Pay now</button></form><aside>${s.lines()}</aside>`,
    end: (
      s,
    ) => `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart">${drawer(s)}</div></cart-drawer><script>
customElements.define('product-form', class extends HTMLElement { connectedCallback() { this.addEventListener('submit', async (e) => { e.preventDefault();
  const r = await fetch('/cart/add', { method: 'POST', headers: { 'X-Requested-With': 'XMLHttpRequest' }, body: new FormData(e.target) });
  if (!r.ok) return this.querySelector('[role=alert]').textContent = 'This size is sold out.';
  const { sections } = await r.json();
  document.querySelector('.drawer__inner').innerHTML = sections['cart-drawer'];
  document.querySelector('.cart-count-bubble').textContent = sections['cart-icon-bubble'];
  document.querySelector('cart-drawer').classList.add('active'); }); } });
CookieConsent.run({ guiOptions: { consentModal: { position: 'bottom left' } }, categories: { necessary: { readOnly: true }, analytics: {} }, onFirstConsent: () => fetch('/_answered/cookies'), language: { default: 'en', translations: { en: { consentModal: { title: 'We value your privacy', description: 'Cookies help us measure visits.', acceptAllBtn: 'Accept', acceptNecessaryBtn: 'Decline' }, preferencesModal: { sections: [] } } } } });
</script>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
