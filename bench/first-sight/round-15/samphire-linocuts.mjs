// A site-builder portfolio: a Tingle mailing-list pop-up, and a cart pill that shows once something is in it.
import { catalog, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".tingle-modal__close",
    "text=View the prints",
    ".grid-item-link",
    (tab) => tab.waitForLoadState(),
    pick("[data-variant-option-name]", "A3"),
    ".sqs-add-to-cart-button",
    ".sqs-pill-shopping-cart",
    ".cart-checkout-button",
    see("input[autocomplete=email]"),
  ],
  products: catalog(
    { "curlew-at-dusk": ["Curlew at Dusk", 45], "blakeney-boats": ["Blakeney Boats", 55] },
    { options: { Size: ["A4", "A3"] } },
  ),
  routes: storefront({
    name: "Samphire",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/prints", product: "/prints/p/:id", add: "/api/commerce/shopping-cart/entries" },
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    css: "body{font-family:Georgia,serif}.sqs-add-to-cart-button{display:inline-block;border:2px solid;padding:16px 32px;cursor:pointer;margin-top:20px}.sqs-pill-shopping-cart{position:fixed;right:24px;bottom:24px;background:#111;color:#fff;border-radius:40px;padding:14px 24px}",
    header: () =>
      `<header id="header"><a href="/">SAMPHIRE</a><nav><a href="/prints">Prints</a> &nbsp; <a href="/info/about">Studio</a></nav></header>`,
    home: () =>
      `<section class="page-section"><h1>Cut by hand on the Norfolk coast</h1><p>Small editions on Japanese paper.</p><a class="sqs-block-button-element" href="/prints">View the prints</a></section>`,
    card: (p, s) =>
      `<div class="grid-item"><a class="grid-item-link" aria-label="${p.name}" href="${s.link(p)}">${picture(p, 320)}</a><div class="grid-title">${p.name}</div><div class="grid-prices">from ${s.price(p.price)}</div></div>`,
    buy: (p) =>
      `<div class="variant-option"><div>Size:</div><select data-variant-option-name="Size" aria-label="Select Size"><option value="">Select Size</option>${optionTags(p.options.Size)}</select></div><div class="sqs-add-to-cart-button" role="button" tabindex="0" data-item-id="${p.id}"><div>Add To Cart</div></div>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<button class="cart-checkout-button" onclick="location.href='/checkout?cartToken=Zp3k'">Checkout</button>`,
    checkout: (s) =>
      `<h2>1. Your Email</h2><form onsubmit="return false"><input type="email" autocomplete="email" placeholder="Email Address"><p>You'll receive receipts and notifications at this email address.</p><button>Continue</button></form><h2>2. Delivery</h2><h2>3. Payment &amp; Discounts</h2><h2>4. Review &amp; Purchase</h2>${s.lines()}`,
    end: (
      s,
    ) => `<a class="sqs-pill-shopping-cart" href="/cart" ${s.shop.count ? "" : "hidden"}>🛒 <span>${s.shop.count}</span> item</a><script>
const popup=new tingle.modal({closeLabel:'Close'});popup.setContent('<h2>Letters from the studio</h2><form method="post" action="/newsletter"><input name="email" type="email" placeholder="Email Address"> <button>Sign Up</button></form>');
if(!sessionStorage.popup)setTimeout(()=>{sessionStorage.popup=1;popup.open()},1200);
document.querySelector('[data-item-id]')?.addEventListener('click',async({currentTarget:b})=>{const Size=document.querySelector('select').value;if(!Size){popup.setContent('<h2>Unable to Add Item</h2>Please select the Size option.');return popup.open()}const r=await fetch('${s.paths.add}',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({id:b.dataset.itemId,Size})});const pill=document.querySelector('.sqs-pill-shopping-cart');pill.lastElementChild.textContent=(await r.json()).count;pill.hidden=false;b.firstChild.textContent='Added!'})</script>`,
  }),
};
