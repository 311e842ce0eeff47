// A site builder's portfolio: the add is a div that opens an a11y-dialog form, and the cart is a floating pill.
import { catalog, optionTags, pick, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "nav >> text=Editions",
    "article a",
    pick("[name=size]", "A3"),
    ".add-button",
    "#note button[type=submit]",
    ".pill",
    "text=CHECKOUT",
    see("[name=email][autocomplete]"),
  ],
  products: [
    { id: "salt-marsh", name: "Salt Marsh, Dawn", price: 120, soldOut: true },
    ...catalog({ groyne: ["Groyne No. 7", 85], slipway: ["Slipway in Fog", 85] }, { options: { size: ["A3", "A2"] } }),
  ].reverse(),
  routes: storefront({
    name: "Low Tide",
    locale: "en-AU",
    currency: "AUD",
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    structured: true,
    paths: { list: "/editions", product: "/editions/p/:id", add: "/api/commerce/shopping-cart/entries" },
    css: ".add-button{display:inline-block;padding:16px 40px;border:2px solid;cursor:pointer}.pill{position:fixed;right:20px;bottom:20px;background:#111;color:#fff;padding:14px 24px;border-radius:30px}#note{position:fixed;inset:0;background:#0008;display:grid;place-items:center}#note[aria-hidden=true]{display:none}#note form{background:#fff;padding:40px}",
    header: () =>
      `<header><a href="/">LOW TIDE</a><nav><a href="/info/about">Journal</a> <a href="/editions">Editions</a> <a href="/info/delivery">Contact</a></nav></header>`,
    home: () => `<h1>Photographs from the edge of the water</h1>${picture({ name: "Estuary" }, 600)}`,
    buy: (p, s) =>
      p.soldOut
        ? "<p>SOLD OUT</p>"
        : `${s.addForm(p, `<p>Size:<br><select name="size" aria-label="Select Size"><option value="">Select Size</option>${optionTags(p.options.size)}</select></p><div class="add-button" role="button" tabindex="0"><div>Purchase</div></div><p id="why"></p>`)}<div id="note" aria-hidden="true" aria-labelledby="note-title"><form><button type="button" data-a11y-dialog-hide aria-label="Close">×</button><h2 id="note-title">Dedication</h2><p><label>Anything you would like pencilled on the back? (optional)<br><textarea></textarea></label></p><button type="submit">Add To Cart</button></form></div><script>const dialog=new A11yDialog(note);document.querySelector(".add-button").onclick=()=>buy.size.value?dialog.show():why.textContent="Please select the Size option.";note.firstChild.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:"POST",body:new FormData(buy)});dialog.hide();const pill=document.querySelector(".pill");pill.textContent=await r.text();pill.hidden=false}</script>`,
    added: (s) => `${s.shop.count} item ${s.price(s.shop.total)}`,
    end: (s) =>
      `<a class="pill" href="/cart" ${s.shop.count ? "" : "hidden"}>${s.shop.count} item ${s.price(s.shop.total)}</a>`,
    cart: (s) => `${s.lines()}<button onclick="location='/checkout?cartToken=Zk81'">CHECKOUT</button>`,
    checkout: (s) =>
      `<div class="grid"><div><h2>1. Your Email</h2><input name="email" autocomplete="email" placeholder="Email"><p>You’ll receive receipts and notifications at this email.</p><button>Continue</button><h2>2. Delivery</h2><h2>3. Payment</h2></div><aside><h2>Order Summary</h2>${s.lines()}</aside></div>`,
  }),
};
