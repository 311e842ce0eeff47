// A Horizon-like theme: numeric variant ids, a native dialog as the drawer, and the platform's privacy banner.
import { catalog, each, inputs, picture, redirect, see, status, storefront } from "../kit/index.ts";

const VARIANTS = {
  44810021: ["marsh", "8x32"],
  44810022: ["marsh", "10x42"],
  44810031: ["upland", "8x32"],
  44810032: ["upland", "10x42"],
};
const contents = (s) =>
  s.shop.count
    ? `${s.lines()}<p>Duties and taxes included.</p><form action="/cart" method="post"><button class="cart__checkout-button" name="checkout">Check out</button></form>`
    : "<p>Your cart is empty</p>";
export default {
  expected: "works",
  solution: [
    "#shopify-pc__banner__btn-decline",
    ".product-card__link",
    "label:has-text('10x42')",
    ".add-to-cart-button",
    ".cart__checkout-button",
    see("[name=email]"),
  ],
  products: catalog(
    { marsh: ["Marsh ED Binoculars", 289], upland: ["Upland Compact Binoculars", 179] },
    { options: { Model: ["8x32", "10x42"] }, soldOut: ["8x32"] },
  ),
  routes: storefront({
    name: "Kestrel Optics",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/Z2NwLXVz/information" },
    css: "product-card{position:relative;display:block}.product-card__link{position:absolute;inset:0}dialog{margin:0 0 0 auto;height:100vh;max-height:none;width:400px;border:0}#shopify-pc__banner{position:fixed;bottom:0;left:20%;right:20%;padding:20px;background:#fff;box-shadow:0 0 12px #0005}",
    header: (s) =>
      `<header><a href="/">KESTREL</a><a href="/collections/all">Catalog</a><cart-drawer-component><button aria-label="Open cart" onclick="this.nextSibling.showModal()">🛒<span class="cart-bubble">${s.shop.count}</span></button><dialog aria-label="Cart"><button aria-label="Close dialog" onclick="this.parentNode.close()">×</button><cart-items-component>${contents(s)}</cart-items-component></dialog></cart-drawer-component></header>`,
    card: (p, s) =>
      `<product-card><a class="product-card__link" href="${s.link(p)}"><span class="sr-only">${p.name}</span></a>${picture(p, 300)}<p>${p.name}</p><product-price>${s.price(p.price)}</product-price></product-card>`,
    buy: (p) => {
      const ids = Object.keys(VARIANTS).filter((key) => VARIANTS[key][0] === p.id);
      return `<variant-picker><fieldset><legend>Model</legend>${each(ids, (key, i) => `<label><input type="radio" name="Model" value="${VARIANTS[key][1]}" data-variant-id="${key}" data-option-available="${i > 0}" ${i ? "" : "checked"}>${i ? VARIANTS[key][1] : `<s>${VARIANTS[key][1]}</s>`}</label>`)}</fieldset></variant-picker><form action="/cart/add" method="post" data-type="add-to-cart-form"><input type="hidden" name="id" value="${ids[0]}"><button class="add-to-cart-button" disabled>Sold out</button></form>`;
    },
    end: () => `<section id="shopify-pc__banner" role="alertdialog" aria-label="Cookie consent"><h2>Cookie consent</h2><p>We and our partners use cookies to personalize your experience.</p><button id="shopify-pc__banner__btn-accept">Accept</button> <button id="shopify-pc__banner__btn-decline">Decline</button></section><script>
const banner=document.getElementById('shopify-pc__banner');banner.hidden=!!localStorage.consent;
banner.querySelectorAll('button').forEach(b=>b.onclick=()=>{localStorage.consent=1;banner.hidden=true;fetch('/_answered/cookies')});
const form=document.querySelector('[data-type=add-to-cart-form]');
if(form){document.querySelector('variant-picker').onchange=({target:{dataset:d}})=>{form.elements.id.value=d.variantId;const b=form.lastChild;b.disabled=d.optionAvailable!=='true';b.textContent=b.disabled?'Sold out':'Add to cart'};
form.onsubmit=async e=>{e.preventDefault();const r=await(await fetch('/cart/add.js',{method:'POST',body:new FormData(form)})).json();document.querySelector('cart-items-component').innerHTML=r.html;document.querySelector('.cart-bubble').textContent=r.item_count;document.querySelector('dialog').showModal()}}</script>`,
    cart: contents,
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2>${inputs("placeholder", { email: "Email" })}<h2>Delivery</h2>${inputs("placeholder", { lastName: "Last name", address1: "Address", zip: "ZIP code" })}<button>Pay now</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /cart/add.js": ({ data }) => {
        const [id, Model] = VARIANTS[data.id] ?? [];
        return status(s.shop.add(id, { Model }) ? 200 : 422, { item_count: s.shop.count, html: contents(s) });
      },
      "GET /cart.js": () => ({ item_count: s.shop.count, items: s.shop.lines }),
      "POST /cart": () => redirect(s.paths.checkout),
    }),
  }),
};
