// Hyvä-style Alpine theme with a Klaro notice; the drawer asks how to check out.
import { catalog, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-photo",
    "#product-addtocart-button",
    see(".message.success"),
    "#menu-cart-icon",
    "#cart-drawer .btn-primary",
    "text=Checkout as guest",
    see("[name=street]"),
  ],
  products: catalog({ "hex-tray": ["Hex Dice Tray", 24], "folding-tray": ["Folding Felt Tray", 15] }),
  routes: storefront({
    name: "Wyvern",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/accessories.html",
      product: "/accessories/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout/index",
    },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script><script>var klaroConfig={lang:'en',acceptAll:true,services:[{name:'analytics',purposes:['analytics']}]};document.addEventListener('click',e=>{if(e.target.closest('.klaro .cm-btn'))fetch('/_answered/cookies')},true)</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    css: "[x-cloak]{display:none}#cart-drawer{position:fixed;inset:0 0 0 auto;width:380px;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0005}",
    cartLink: (s) =>
      `<button id="menu-cart-icon" x-data @click="$dispatch('toggle-cart')" aria-label="Toggle minicart, ${s.shop.count} items"><svg width="22" height="22"><path d="M1 4h20l-3 13H5z"/></svg></button>`,
    card: (p, s) =>
      `<form method="post" action="${s.paths.add}" class="product-item"><input type="hidden" name="id" value="${p.id}"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)}</p><button aria-label="Add to Cart ${p.name}">＋</button></form>`,
    buy: (p, s) =>
      `${s.addForm(p, "")}<div x-data="{qty:1}"><button @click="qty=Math.max(1,qty-1)" aria-label="Decrease">−</button><input form="buy" name="quantity" x-model.number="qty" size="2" aria-label="Quantity"><button @click="qty++" aria-label="Increase">+</button> <button form="buy" id="product-addtocart-button">Add to Cart</button></div>`,
    end: (s) =>
      `<section id="cart-drawer" role="dialog" aria-label="My Cart" x-cloak x-data="{open:false,ask:false}" x-show="open" @toggle-cart.window="open=true" @keydown.escape.window="open=false"><button @click="open=false" aria-label="Close minicart">×</button>${s.shop.count ? `<div x-show="!ask">${s.lines()}<a href="/checkout/index" class="btn-primary" @click.prevent="ask=true">Checkout</a></div><div x-show="ask"><h2>Have an account?</h2><p>Sign in at the next step for your saved addresses.</p><a href="/checkout/index">Checkout as guest</a></div>` : "<p>Cart is empty</p>"}</section>`,
    routes: (s) => ({
      "POST /checkout/cart/add": ({ data }) =>
        s.shop.add(data.id, {}, data.quantity)
          ? redirect(`/accessories/${data.id}.html?added=1`)
          : status(400, "Invalid quantity"),
      "GET /accessories/:id.html": ({ product, data }) =>
        s.productPage(
          product,
          data.added ? `<div class="message success">You added ${product.name} to your shopping cart.</div>` : "",
        ),
    }),
  }),
};
