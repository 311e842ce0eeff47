// A Dawn-like Shopify theme: variant pills, a cart drawer drawn from sections, and a consent box.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const drawer = (s) =>
  `<div class="drawer__header"><h2>Your cart</h2><button type="button" aria-label="Close" onclick="this.closest('cart-drawer').classList.remove('active')">✕</button></div>${s.shop.count ? `<form action="/cart" method="post" id="CartDrawer-Form">${s.lines()}</form><small>Taxes, discounts and shipping calculated at checkout</small><p><button id="CartDrawer-Checkout" name="checkout" form="CartDrawer-Form">Check out</button></p>` : "<p>Your cart is empty</p>"}`;

export default {
  expected: "works",
  solution: [".card__heading a", "label:text('Rose')", "[name=add]", "#CartDrawer-Checkout", see("#Form0")],
  products: catalog(
    { "cirque-goggle": ["Cirque Goggle", 145], "couloir-goggle": ["Couloir Goggle", 179] },
    { options: { Lens: ["Amber", "Rose", "Mirror"] }, soldOut: ["Amber"] },
  ),
  routes: storefront({
    name: "Alder Optics",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/goggles", checkout: "/checkouts/cn/hWN4k2" },
    head:
      stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
      script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
    css: "cart-drawer{position:fixed;inset:0;background:#0007;visibility:hidden;display:flex;justify-content:end}cart-drawer.active{visibility:visible}.drawer__inner{background:#fff;width:380px;padding:20px}.card{position:relative}.card__heading a::after{content:'';position:absolute;inset:0}fieldset label{border:1px solid;border-radius:20px;padding:6px 16px}:checked+label{background:#111;color:#fff}label.disabled{text-decoration:line-through}",
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble" role="button" aria-haspopup="dialog" onclick="document.querySelector('cart-drawer').classList.add('active');return false">👜<span class="sr-only">Cart</span><span class="cart-count-bubble">${s.shop.count || ""}</span></a>`,
    card: (p, s) =>
      `<div class="card card--standard">${picture(p)}<h3 class="card__heading"><a class="full-unstyled-link" href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)} USD</span></div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Lens</legend>${each(p.options.Lens, (v, i) => `<input class="sr-only" type="radio" form="buy" id="lens-${i}" name="Lens" value="${v}"${i === 1 ? " checked" : ""}><label for="lens-${i}" class="${i ? "" : "disabled"}">${v}${i ? "" : '<span class="sr-only">Variant sold out or unavailable</span>'}</label> `)}</fieldset></variant-selects><product-form>${s.addForm(p, '<p role="alert" id="form-error"></p><button name="add"><span>Add to cart</span></button>')}</product-form>`,
    added: (s) => ({ item_count: s.shop.count, sections: { "cart-drawer": drawer(s) } }),
    end: (
      s,
    ) => `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart">${drawer(s)}</div></cart-drawer><script>
      document.forms.buy?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch('/cart/add',{method:'POST',body:new FormData(e.target)});if(!r.ok){document.getElementById('form-error').textContent='This lens is sold out.';return}const j=await r.json();document.querySelector('.drawer__inner').innerHTML=j.sections['cart-drawer'];document.querySelector('.cart-count-bubble').textContent=j.item_count;document.querySelector('cart-drawer').classList.add('active')});
      CookieConsent.run({hideFromBots:false,guiOptions:{consentModal:{position:'bottom left'}},categories:{necessary:{readOnly:true},analytics:{}},onFirstConsent(){fetch('/_answered/cookies')},language:{default:'en',translations:{en:{consentModal:{title:'Cookie consent',description:'We and our partners use cookies to personalize your experience.',acceptAllBtn:'Accept',acceptNecessaryBtn:'Decline'},preferencesModal:{sections:[]}}}}})</script>`,
    cart: (s) => `<form action="/cart" method="post">${s.lines()}<button name="checkout">Check out</button></form>`,
    checkout: (s) =>
      `<form id="Form0" method="post"><h2>Contact</h2>${inputs("placeholder", { email: "Email or mobile phone number" })}<h2>Delivery</h2>${inputs("placeholder", { firstName: "First name", lastName: "Last name", address1: "Address", postalCode: "ZIP code" })}<button>Pay now</button></form><aside>${s.lines()}</aside>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
