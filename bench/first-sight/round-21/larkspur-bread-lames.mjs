// A Dawn-like theme: variant pills, a section-rendered cart drawer and a consent box.
import { catalog, each, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const drawer = (s) =>
  `<h2>Your cart</h2><button type="button" class="drawer__close" aria-label="Close" onclick="this.closest('cart-drawer').classList.remove('active')">✕</button>${s.shop.count ? `${s.lines()}<form action="/cart" method="post" id="CartDrawer-Form"></form><small>Taxes and shipping calculated at checkout</small><p><button id="CartDrawer-Checkout" name="checkout" form="CartDrawer-Form">Check out</button></p>` : "<p>Your cart is empty</p>"}`;
export default {
  expected: "works",
  solution: [".card__heading a", "label:has-text('Walnut')", "[name=add]", "#CartDrawer-Checkout", see("#f-email")],
  products: catalog(
    { "ufo-lame": ["Round Scoring Lame", 26], "baguette-lame": ["Curved Baguette Lame", 19] },
    { options: { Wood: ["Cherry", "Walnut", "Maple"] }, soldOut: ["Cherry"] },
  ),
  routes: storefront({
    name: "Larkspur",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/Z2NwLXVz" },
    words: { order: "Pay now", details: "Contact and delivery" },
    head: stylesheet("vanilla-cookieconsent/dist/cookieconsent.css"),
    css: "cart-drawer{position:fixed;inset:0;background:#0007;visibility:hidden}cart-drawer.active{visibility:visible}.drawer__inner{background:#fff;width:380px;height:100%;padding:20px;margin-left:auto}.card{position:relative}.card__heading a:after{content:'';position:absolute;inset:0}fieldset{border:0}fieldset label{display:inline-block;border:1px solid;border-radius:30px;padding:8px 20px}:checked+label{background:#111;color:#fff}.disabled+label{text-decoration:line-through}",
    header: (s) =>
      `<div class="announcement-bar">Free shipping over $50</div><header><a href="/">Larkspur</a><a href="/collections/all">Catalog</a><a href="/cart" id="cart-icon-bubble" role="button" aria-haspopup="dialog" onclick="event.preventDefault();document.querySelector('cart-drawer').classList.add('active')"><span class="sr-only">Cart</span>👜 <span class="cart-count-bubble">${s.shop.count || ""}</span></a></header>`,
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="sr-only">Regular price</span>${s.price(p.price)} USD</div>`,
    buy: (p, s) =>
      `<variant-selects><fieldset><legend>Wood</legend>${each(p.options.Wood, (w, i) => `<input class="sr-only${i ? "" : " disabled"}" type="radio" id="wood-${i}" name="Wood" value="${w}" form="buy" ${i ? "" : "checked"}><label for="wood-${i}">${w}${i ? "" : `<span class="sr-only">Variant sold out or unavailable</span>`}</label>`)}</fieldset></variant-selects><product-form>${s.addForm(p, `<input type="number" name="quantity" value="1" min="1" aria-label="Quantity"><p><button name="add" disabled>Sold out</button></p>`)}</product-form>`,
    cart: (s) => `${s.lines()}<form method="post" action="/cart"><button name="checkout">Check out</button></form>`,
    added: (s) => ({ item_count: s.shop.count, sections: { "cart-drawer": drawer(s) } }),
    end: (
      s,
    ) => `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart">${drawer(s)}</div></cart-drawer>${script("vanilla-cookieconsent/dist/cookieconsent.umd.js")}<script>
CookieConsent.run({hideFromBots:false,guiOptions:{consentModal:{position:'bottom left'}},categories:{necessary:{readOnly:true},analytics:{}},onFirstConsent(){fetch('/_answered/cookies')},language:{default:'en',translations:{en:{consentModal:{title:'Cookie consent',description:'We use cookies to personalize your visit.',acceptAllBtn:'Accept',acceptNecessaryBtn:'Decline'},preferencesModal:{sections:[]}}}}});
customElements.define('product-form',class extends HTMLElement{connectedCallback(){const f=this.querySelector('form'),b=f.querySelector('[name=add]');
document.querySelector('variant-selects').onchange=e=>{b.disabled=e.target.matches('.disabled');b.textContent=b.disabled?'Sold out':'Add to cart'};
f.onsubmit=async e=>{e.preventDefault();const r=await(await fetch('/cart/add',{method:'POST',body:new FormData(f)})).json();document.querySelector('.drawer__inner').innerHTML=r.sections['cart-drawer'];document.querySelector('.cart-count-bubble').textContent=r.item_count;document.querySelector('cart-drawer').classList.add('active')}}})</script>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
