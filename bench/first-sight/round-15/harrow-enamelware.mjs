// A Dawn-like theme: colour pills, a cart drawer drawn from a section, and a consent box.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const drawer = (s) =>
  `<div class="drawer__header"><h2>Your cart</h2><button type="button" class="drawer__close" aria-label="Close" onclick="this.closest('cart-drawer').classList.remove('active')">✕</button></div><form action="/cart" method="post" id="CartDrawer-Form">${s.lines()}</form><small>Taxes and shipping calculated at checkout</small><p><button id="CartDrawer-Checkout" name="checkout" form="CartDrawer-Form" ${s.shop.count ? "" : "disabled"}>Check out</button></p>`;

export default {
  expected: "works",
  solution: [
    ".full-unstyled-link",
    (tab) => tab.waitForLoadState(),
    ".product-form__submit",
    "#CartDrawer-Checkout:enabled",
    see("#email"),
  ],
  products: catalog(
    { "pie-dish": ["Enamel pie dish", 18], "camp-mug": ["Camp mug", 9.5], "milk-pan": ["Milk pan", 26] },
    { options: { Rim: ["Pigeon grey", "Pillarbox red"] } },
  ),
  routes: storefront({
    name: "Harrow Enamelware",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/collections/kitchen", checkout: "/checkouts/cn/hWN2x7/en-gb" },
    head:
      stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
      script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
    css: "cart-drawer{position:fixed;inset:0;background:#0007;visibility:hidden;z-index:1000}cart-drawer.active{visibility:visible}.drawer__inner{margin-left:auto;width:380px;height:100%;padding:24px;background:#fff}.card{position:relative}.full-unstyled-link:after{content:'';position:absolute;inset:0}variant-selects label{border:1px solid;border-radius:30px;padding:8px 16px;display:inline-block}variant-selects :checked+label{background:#111;color:#fff}",
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble" role="button" aria-haspopup="dialog">🛍<span class="sr-only">Cart</span><span class="cart-count-bubble">${s.shop.count || ""}</span></a>`,
    card: (p, s) =>
      `<div class="card card--standard">${picture(p)}<h3><a class="full-unstyled-link" href="${s.link(p)}">${p.name}</a></h3><span class="sr-only">Regular price</span>${s.price(p.price)}</div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Rim</legend>${each(p.options.Rim, (v, i) => `<input class="sr-only" type="radio" id="rim-${i}" name="Rim" value="${v}" form="buy" ${i ? "" : "checked"}><label for="rim-${i}">${v}</label>`)}</fieldset></variant-selects><product-form>${s.addForm(p, `<input type="hidden" name="form_type" value="product"><p><button name="add" class="product-form__submit"><span>Add to cart</span></button></p>`)}</product-form>`,
    added: (s) => ({ item_count: s.shop.count, sections: { "cart-drawer": drawer(s) } }),
    end: (
      s,
    ) => `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart">${drawer(s)}</div></cart-drawer><script>
const panel=document.querySelector('cart-drawer');
document.getElementById('cart-icon-bubble').onclick=e=>{e.preventDefault();panel.classList.add('active')};
customElements.define('product-form',class extends HTMLElement{connectedCallback(){this.addEventListener('submit',async e=>{e.preventDefault();const cart=await(await fetch('/cart/add',{method:'POST',body:new FormData(e.target)})).json();panel.firstChild.innerHTML=cart.sections['cart-drawer'];document.querySelector('.cart-count-bubble').textContent=cart.item_count;panel.classList.add('active')})}});
CookieConsent.run({hideFromBots:false,guiOptions:{consentModal:{position:'bottom left'}},onFirstConsent:()=>fetch('/_answered/cookies'),categories:{necessary:{readOnly:true},analytics:{}},language:{default:'en',translations:{en:{consentModal:{title:'We value your privacy',description:'Cookies help us run this shop.',acceptAllBtn:'Accept',acceptNecessaryBtn:'Decline'},preferencesModal:{sections:[]}}}}})</script>`,
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2><input id="email" name="email" autocomplete="shipping email" placeholder="Email or mobile phone number"><h2>Delivery</h2>${inputs("placeholder", { firstName: "First name", lastName: "Last name", address1: "Address", postalCode: "Postcode" })}<button id="checkout-pay-button">Pay now</button></form><aside>${s.lines()}</aside>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
