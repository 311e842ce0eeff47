// In the manner of Squarespace: a div for a button, a floating cart pill, and a timed Micromodal offer.
import { catalog, optionTags, pick, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".popup-close",
    "text=Shop prints",
    ".grid-item-link",
    pick(".variant-select", "A2"),
    ".sqs-add-to-cart-button",
    ".floating-cart",
    ".cart-checkout-button",
    see("main [name=email]"),
  ],
  products: catalog(
    { "st-ives-k3x9": ["St Ives Tides", 35], "whitby-7fa2": ["Whitby Tides", 35] },
    { options: { Size: ["A3", "A2"] } },
  ),
  routes: storefront({
    name: "KITTIWAKE",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/prints", product: "/prints/p/:id", add: "/api/commerce/shopping-cart/entries" },
    css: "#offer{display:none}#offer.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}#offer>div{background:#fff;padding:48px}.sqs-add-to-cart-button{display:inline-block;margin-top:20px;padding:18px 40px;background:#000;color:#fff;cursor:pointer}.floating-cart{position:fixed;right:24px;bottom:24px;border-radius:40px;padding:16px;background:#111;color:#fff}",
    header: () =>
      `<header><a href="/">KITTIWAKE</a><a href="/prints">Prints</a><a href="/info/about">Studio</a></header>`,
    home: () =>
      `<h1>A year of the sea, on one sheet</h1><a class="sqs-block-button-element" href="/prints">Shop prints</a>`,
    card: (p, s) =>
      `<div class="grid-item"><a class="grid-item-link" aria-label="${p.name}" href="${s.link(p)}">${picture(p, 300)}</a><div class="grid-title">${p.name}</div>from ${s.price(p.price)}</div>`,
    buy: (p) =>
      `<div class="variant-option-title">Size:</div><select class="variant-select" aria-label="Select Size"><option value="">Select Size</option>${optionTags(p.options.Size)}</select><p id="problem"></p><div class="sqs-add-to-cart-button" role="button" tabindex="0">Purchase</div><script>document.querySelector('.sqs-add-to-cart-button').onclick=async({target:b})=>{const Size=document.querySelector('.variant-select').value;problem.textContent=Size?'':'Please select the Size option.';if(!Size)return;b.textContent='Adding...';const c=await(await fetch('/api/commerce/shopping-cart/entries',{method:'POST',body:JSON.stringify({id:'${p.id}',Size})})).json();b.textContent='Added!';pill.hidden=false;pill.textContent=c.count+' item £'+c.total+'.00'}</script>`,
    added: (s) => s.shop.cart,
    end: (s) =>
      `<a id="pill" class="floating-cart" href="/cart" ${s.shop.count ? "" : "hidden"}>${s.shop.count} item ${s.price(s.shop.total)}</a><div id="offer" aria-hidden="true"><div role="dialog" aria-modal="true"><a class="popup-close" role="button" aria-label="Close" data-micromodal-close>✕</a><h2>Letters from the shore</h2><form method="post" action="/newsletter"><input name="email" type="email" placeholder="Email Address"><button>Sign Up</button></form></div></div>${script("micromodal/dist/micromodal.min.js")}<script>if(!sessionStorage.offer)setTimeout(()=>{sessionStorage.offer=1;MicroModal.show('offer')},1500)</script>`,
    cart: (s) =>
      `${s.lines()}<button class="cart-checkout-button" onclick="location='/checkout?cartToken=Zx81'">CHECKOUT</button>`,
    checkout: (s) =>
      `<form onsubmit="return false"><h2>1. Your Email</h2><input name="email" type="email" placeholder="Email"><p>You'll receive receipts and notifications at this email</p><button>Continue</button></form><h2>2. Delivery</h2><h2>3. Payment &amp; Discounts</h2>${s.lines()}`,
  }),
};
