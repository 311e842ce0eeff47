// A Squarespace-like studio: a div for a button, a floating cart pill and a timed mailing-list pop-up.
import { picture, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".popup-close",
    "text=View the work",
    ".grid-item-link",
    ".sqs-add-to-cart-button",
    ".sqs-pill-shopping-cart",
    ".cart-checkout-button",
    see("text=Your Email"),
  ],
  products: [
    { id: "ash-jug", name: "Ash Glaze Jug", price: 72 },
    { id: "moon-jar", name: "Moon Jar", price: 240, soldOut: true },
    { id: "beaker", name: "Tenmoku Beaker", price: 28 },
  ],
  routes: storefront({
    name: "Damson Stoneware",
    locale: "en-AU",
    currency: "AUD",
    paths: { list: "/work", product: "/work/p/:id" },
    head: script("micromodal/dist/micromodal.min.js"),
    css: "#promo{display:none}#promo.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}#promo>div{background:#fff;padding:48px}.sqs-add-to-cart-button{display:inline-block;background:#222;color:#fff;padding:18px 36px;cursor:pointer}.sqs-pill-shopping-cart{position:fixed;right:24px;bottom:24px;background:#000;color:#fff;border-radius:40px;padding:14px 28px}",
    header: () => `<header><a href="/">DAMSON</a><a href="/work">Work</a><a href="/info/about">Studio</a></header>`,
    home: () => `<h1>Pots for every day</h1><p>Wood-fired in the Huon Valley.</p><a href="/work">View the work</a>`,
    card: (p, s) =>
      `<div class="grid-item"><a class="grid-item-link" aria-label="${p.name}" href="${s.link(p)}">${picture(p, 300)}</a><div>${p.name}</div>${p.soldOut ? "Sold Out" : s.price(p.price)}</div>`,
    buy: (p) =>
      p.soldOut
        ? "<p>Sold Out</p>"
        : `<div class="sqs-add-to-cart-button" role="button" tabindex="0" data-item-id="${p.id}">Add To Cart</div><script>document.querySelector('[data-item-id]').onclick=async function(){this.textContent='Adding...';const r=await fetch('/api/commerce/shopping-cart/entries?crumb=Bd81',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({itemId:this.dataset.itemId,quantity:1})});pill.textContent=(await r.json()).count+' item';pill.hidden=false;this.textContent='Added!';setTimeout(()=>this.textContent='Add To Cart',2000)}</script>`,
    end: (s) =>
      `<a id="pill" class="sqs-pill-shopping-cart" href="/cart" ${s.shop.count ? "" : "hidden"}>${s.shop.count} item</a><div id="promo" aria-hidden="true"><div role="dialog" aria-modal="true" aria-label="Kiln notes"><button class="popup-close" data-micromodal-close aria-label="Close">×</button><h2>Hear about the next firing</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Email Address"><button>Sign Up</button></form></div></div><script>if(!localStorage.promo)setTimeout(()=>{localStorage.promo=1;MicroModal.show('promo')},1500)</script>`,
    cart: (s) =>
      `${s.lines()}<button class="cart-checkout-button" onclick="location='/checkout?cartToken=p0Lm'">Checkout</button>`,
    checkout: (s) =>
      `<section><h2>1. Your Email</h2><form onsubmit="event.preventDefault();rest.hidden=false"><input type="email" name="email" aria-label="Email"><p>You'll receive receipts at this address.</p><button>Continue</button></form></section><h2>2. Delivery</h2><form id="rest" method="post" hidden>${s.fields("placeholder")}<button>Purchase</button></form>${s.lines()}`,
    routes: ({ shop }) => ({
      "POST /api/commerce/shopping-cart/entries": ({ data }) =>
        status(shop.add(data.itemId, {}, data.quantity) ? 200 : 400, shop.cart),
    }),
  }),
};
