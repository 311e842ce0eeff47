// A Squarespace-like portfolio with a shop, a floating cart pill and a Micromodal mailing list offer.
import { picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-micromodal-close]",
    "text=Available work",
    ".grid-item-link",
    ".sqs-add-to-cart-button",
    ".sqs-pill-shopping-cart",
    ".cart-checkout-button",
    see("[data-test=email]"),
  ],
  products: [
    { id: "tall-beaker", name: "Tall Beaker", price: 36 },
    { id: "ash-glaze-bowl", name: "Ash Glaze Bowl", price: 58 },
    { id: "moon-jar", name: "Moon Jar", price: 240, soldOut: true },
  ],
  routes: storefront({
    name: "Eider Clay Studio",
    locale: "en-IE",
    currency: "EUR",
    structured: true,
    paths: { list: "/work", product: "/work/p/:id", add: "/api/commerce/shopping-cart/entries" },
    head: script("micromodal/dist/micromodal.min.js"),
    css: "body{font-family:Georgia,serif}.sqs-add-to-cart-button{display:inline-block;background:#222;color:#fff;padding:16px 32px;cursor:pointer}.sqs-pill-shopping-cart{position:fixed;right:24px;bottom:24px;background:#111;color:#fff;border-radius:30px;padding:14px 24px}#letters{display:none;position:fixed;inset:0;background:#0006;place-items:center}#letters.is-open{display:grid}#letters>div{background:#fff;padding:40px}",
    header: () =>
      '<header><a href="/">Eider Clay Studio</a><nav><a href="/work">Available work</a> · <a href="/info/about">Process</a></nav></header>',
    home: () =>
      '<h1>Wood-fired pots from the Beara peninsula</h1><img src="/assets/photo.svg" alt="The kiln" width="480"><p>The kiln is fired three times a year.</p>',
    card: (p, s) =>
      `<div class="grid-item"><a class="grid-item-link" href="${s.link(p)}" aria-label="${p.name}">${picture(p, 300)}</a><div class="grid-title">${p.name}</div><div class="product-price">${p.soldOut ? "Sold" : s.price(p.price)}</div></div>`,
    buy: (p) =>
      p.soldOut
        ? '<div class="product-mark sold-out">Sold</div>'
        : `<div class="sqs-add-to-cart-button" role="button" tabindex="0" data-item-id="${p.id}"><div class="sqs-add-to-cart-button-inner">Purchase</div></div>`,
    added: (s) => ({ shoppingCart: s.shop.cart }),
    end: (
      s,
    ) => `<a href="/cart" class="sqs-pill-shopping-cart"${s.shop.count ? "" : " hidden"}>${s.shop.count} item ${s.price(s.shop.total)}</a><div id="letters" aria-hidden="true"><div role="dialog" aria-modal="true"><button data-micromodal-close aria-label="Close">×</button><h2>Hear about the next firing</h2><form action="/newsletter" method="post"><input type="email" name="email" placeholder="Email Address"><button>Sign Up</button></form></div></div><script>if(!sessionStorage.letters)setTimeout(()=>{sessionStorage.letters=1;MicroModal.show('letters')},900);
      document.querySelector('.sqs-add-to-cart-button')?.addEventListener('click',async({currentTarget:b})=>{b.firstChild.textContent='Adding...';const{shoppingCart:c}=await(await fetch('${s.paths.add}',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({id:b.dataset.itemId})})).json();b.firstChild.textContent='Added!';setTimeout(()=>b.firstChild.textContent='Purchase',2000);const pill=document.querySelector('.sqs-pill-shopping-cart');pill.textContent=c.count+' item €'+c.total.toFixed(2);pill.hidden=false})</script>`,
    cart: (s) =>
      `${s.lines()}<button class="cart-checkout-button" onclick="location='/checkout?cartToken=x7Kp'">Checkout</button>`,
    checkout: (s) =>
      `<div class="grid"><form onsubmit="return false"><h2>1. Your Email</h2><input data-test="email" type="email" placeholder="Email" aria-label="Email"><p>You'll receive receipts and notifications at this email.</p><button>Continue</button><h2>2. Delivery</h2><h2>3. Payment</h2></form><div><h2>Order Summary</h2>${s.lines()}</div></div>`,
  }),
};
