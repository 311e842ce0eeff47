// Hyvä with Alpine: a free-sample button beside the roll's, and a drawer that opens after the reload.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-item-photo", "#product-addtocart-button", "#cart-drawer .btn-primary", see("[name=phone]")],
  products: [
    ...catalog({ "willow-bough": ["Willow Bough wallpaper", 92], "reed-stripe": ["Reed Stripe wallpaper", 78] }),
    { id: "sample", name: "A4 sample", price: 0, extra: true },
  ],
  routes: storefront({
    name: "Heronsgate",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: {
      list: "/wallpaper",
      product: "/wallpaper/:id",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout/index",
    },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none}.backdrop{position:fixed;inset:0;background:#0004}#cart-drawer{position:fixed;inset:0 0 0 auto;width:420px;padding:24px;background:#fff}",
    cartLink: (s) =>
      `<button id="menu-cart-icon" x-data @click="$dispatch('toggle-cart')" aria-label="Toggle minicart, ${s.shop.count} items"><svg width="22" height="22"><path d="M3 7h16l-2 14H5zM8 7V3h6v4" fill="none" stroke="#000"/></svg></button>`,
    card: (p, s) =>
      `<div class="item product-item"><a class="product-item-photo" title="${p.name}" href="${s.link(p)}">${picture(p, 280)}</a><div>${p.name}</div>${s.price(p.price)} per roll</div>`,
    buy: (p, s) =>
      `<details><summary>How many rolls do I need?</summary><p>One roll covers 5 m².</p></details><form method="post" action="${s.paths.add}"><button name="id" value="sample">Order a free sample</button></form>${s.addForm(p, `<p><button type="button" @click="rolls=Math.max(1,rolls-1)" aria-label="Fewer">−</button><input name="quantity" value="1" size="2" x-model.number="rolls" aria-label="Rolls"><button type="button" @click="rolls++" aria-label="More">+</button></p>`, 'x-data="{rolls:1}"')}<button id="product-addtocart-button" form="buy">Add to Bag</button>`,
    added: (s) => redirect(`/wallpaper/${s.shop.lines.findLast((l) => !l.extra)?.id ?? "willow-bough"}?added=1`),
    end: (s) =>
      `<div x-data="{open:location.search.includes('added')}" x-show="open" x-cloak @toggle-cart.window="open=true" @keydown.escape.window="open=false"><div class="backdrop" @click="open=false"></div><section id="cart-drawer" role="dialog" aria-label="My Bag"><button @click="open=false" aria-label="Close minicart">×</button><h2>My Bag</h2>${s.lines()}<a class="btn-primary" href="/checkout/index">Checkout</a> or <a href="/checkout/cart">View and Edit Bag</a></section></div>`,
  }),
};
