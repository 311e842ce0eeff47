// Shopify in the manner of Dawn: variant pills, a drawer redrawn from a section, and a privacy banner.
import { catalog, each, inputs, picture, redirect, see, storefront } from "../kit/index.ts";

const drawer = (s) =>
  `<div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart"><h2>Your cart</h2><button aria-label="Close" onclick="this.closest('cart-drawer').classList.remove('active')">✕</button>${s.shop.count ? `<form id="CartDrawer-Form" action="/cart" method="post">${s.lines()}<details><summary>Order special instructions</summary><textarea name="note"></textarea></details></form><p>Taxes and shipping calculated at checkout</p><button name="checkout" form="CartDrawer-Form">Check out</button>` : "<p>Your cart is empty</p>"}</div>`;
export default {
  expected: "works",
  solution: [".card__heading a", "label:has-text('250g')", "[name=add]", "[name=checkout]", see("[name=address1]")],
  products: catalog(
    { "pewter-caddy": ["Pewter Caddy", 42], "japanned-tin": ["Japanned Tin", 18] },
    { options: { Size: ["125g", "250g", "500g"] }, soldOut: ["125g"] },
  ),
  routes: storefront({
    name: "Marlpit",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/hWN4tQ" },
    css: "cart-drawer{position:fixed;inset:0;background:#0007;visibility:hidden;z-index:9}cart-drawer.active{visibility:visible}.drawer__inner{margin-left:auto;width:380px;height:100%;padding:20px;background:#fff}fieldset label{border:1px solid;border-radius:30px;padding:6px 18px;margin:4px;display:inline-block}:checked+label{background:#111;color:#fff}.disabled+label{text-decoration:line-through}.card{position:relative}.card__heading a:after{content:'';position:absolute;inset:0}#shopify-pc__banner{position:fixed;left:0;bottom:0;width:440px;padding:20px;background:#fff;box-shadow:0 0 9px #888}",
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble" role="button" aria-haspopup="dialog" onclick="event.preventDefault();document.querySelector('cart-drawer').classList.add('active')">👜<span class="sr-only">Cart</span><span class="cart-count-bubble">${s.shop.count || ""}</span></a>`,
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3>From ${s.price(p.price)}</div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Size</legend>${each(p.options.Size, (v, i) => `<input class="sr-only ${i ? "" : "disabled"}" type="radio" form="buy" id="o${i}" name="Size" value="${v}" ${i ? "" : "checked"}><label for="o${i}">${v}${i ? "" : '<span class="sr-only">Variant sold out or unavailable</span>'}</label>`)}</fieldset></variant-selects><product-form>${s.addForm(p, '<p><button name="add" disabled>Sold out</button></p>')}</product-form><script>document.querySelector('variant-selects').onchange=e=>{const b=buy.elements.add;b.disabled=e.target.classList.contains('disabled');b.textContent=b.disabled?'Sold out':'Add to cart'};buy.onsubmit=async e=>{e.preventDefault();const r=await(await fetch('/cart/add',{method:'POST',body:new FormData(buy)})).json(),d=document.querySelector('cart-drawer');d.innerHTML=r.sections['cart-drawer'];d.classList.add('active');document.querySelector('.cart-count-bubble').textContent=r.item_count}</script>`,
    added: (s) => ({ item_count: s.shop.count, sections: { "cart-drawer": drawer(s) } }),
    end: (s) =>
      `<cart-drawer>${drawer(s)}</cart-drawer><section id="shopify-pc__banner" role="alertdialog"><h2>Cookie consent</h2><p>We and our partners use cookies to personalise your experience.</p>${each(["Accept", "Decline"], (w) => `<button onclick="fetch('/_answered/cookies');this.parentNode.remove()">${w}</button>`)}</section>`,
    cart: (s) => `<form action="/cart" method="post">${s.lines()}<button name="checkout">Check out</button></form>`,
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2>${inputs("placeholder", { email: "Email or mobile phone number" })}<h2>Delivery</h2>${inputs("placeholder", { lastName: "Last name", address1: "Address", postalCode: "Postcode" })}<button>Pay now</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /cart": () => redirect(s.paths.checkout),
      "GET /cart.js": () => ({ item_count: s.shop.count, items: s.shop.lines }),
    }),
  }),
};
