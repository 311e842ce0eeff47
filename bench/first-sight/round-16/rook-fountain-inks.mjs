// A Hyvä-like Alpine theme with a shipping-country prompt and terms to tick in the cart.
import { catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Stay on this site",
    ".product-item a",
    "#product-addtocart-button",
    "#agree",
    "#to-checkout",
    see("[name=telephone]"),
  ],
  products: catalog({ "iron-gall-blue": ["Iron Gall Blue-Black 50ml", 14], oxblood: ["Oxblood 50ml", 12] }),
  routes: storefront({
    name: "Rook Inks",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: {
      list: "/bottled-ink",
      product: "/ink/:id",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout/index",
    },
    head: '<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>',
    css: "[x-cloak]{display:none}.fixed{position:fixed;inset:0;background:#0008;display:grid;place-items:center}.bg-white{background:#fff;padding:32px}",
    cartLink: (s) =>
      `<a id="menu-cart-icon" href="/checkout/cart" aria-label="Shopping bag, ${s.shop.count} items"><svg width="24" height="24" aria-hidden="true"><path d="M5 8h14l2 14H3z"/></svg></a>`,
    card: (p, s) =>
      `<form class="product-item" method="post" action="${s.paths.add}"><input type="hidden" name="id" value="${p.id}"><a href="${s.link(p)}" title="${p.name}">${picture(p)}${p.name}</a><p>${s.price(p.price)} <button aria-label="Add to Bag ${p.name}">+</button></p></form>`,
    buy: (p, s) =>
      `${s.addForm(p, "")}<div x-data="{qty:1}"><button aria-label="Decrease" @click="qty=Math.max(1,qty-1)">−</button><input form="buy" name="quantity" aria-label="Quantity" size="2" value="1" x-model.number="qty"><button aria-label="Increase" @click="qty++">+</button> <button form="buy" id="product-addtocart-button">Add to Bag</button></div>`,
    end: () =>
      `<div x-data="{open:!localStorage.region}" x-show="open" x-cloak class="fixed"><div class="bg-white" role="dialog" aria-modal="true" aria-label="Shipping destination"><h2>Shopping from abroad?</h2><p>This site ships to the United Kingdom.</p><a href="/info/delivery" @click="localStorage.region='intl'">See international rates</a> <button @click="localStorage.region='gb';open=false">Stay on this site</button></div></div>`,
    cart: (s) =>
      `<div x-data="{agreed:false}">${s.lines()}<p><input type="checkbox" id="agree" x-model="agreed"><label for="agree">I agree with the terms and conditions</label></p><button id="to-checkout" :disabled="!agreed" @click="location='/checkout/index'">Checkout securely</button></div>`,
    checkout: () =>
      `<h1>Shipping</h1><form id="shipping" onsubmit="return false">${inputs("labelled", { email_address: "Email address", lastname: "Last name", street: "Street address", telephone: "Phone number" })}<button>Proceed to review &amp; payments</button></form>`,
  }),
};
