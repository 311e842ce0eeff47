// Magento with Hyvä: Alpine swatches, an icon for the cart and a slide-over.
import { catalog, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    "label:has-text('Medium')",
    "#product-addtocart-button",
    see("text=You added"),
    "#menu-cart-icon",
    "#cart-drawer a:text-is('Checkout')",
    see("[name=telephone]"),
  ],
  products: catalog(
    { "drying-coat": ["Drying Coat", 44], "paw-mitt": ["Chenille Towel", 19] },
    { options: { "super_attribute[144]": ["Small", "Medium", "Large"] }, soldOut: ["Small"] },
  ),
  routes: storefront({
    name: "Kelpie",
    locale: "en-NZ",
    currency: "NZD",
    paths: { list: "/drying.html", product: "/:id.html", cart: "/checkout/cart/", checkout: "/checkout/" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none}.swatch-option{border:1px solid #999;padding:10px;margin-right:8px}.on{background:#dbeafe}#cart-drawer{position:fixed;inset:0 0 0 auto;width:380px;background:#fff;padding:24px;box-shadow:0 0 0 100vw #0004}",
    cartLink: (s) =>
      `<button id="menu-cart-icon" x-data @click="$dispatch('toggle-cart')" aria-label="Toggle minicart, ${s.shop.count} items"><svg width="22" height="22"><path d="M2 6h18l-2 14H4z"/></svg></button>`,
    card: (p, s) =>
      `<div class="product-item">${picture(p)}<a class="product-item-link" href="${s.link(p)}">${p.name}</a><p>As low as ${s.price(p.price)}</p></div>`,
    buy: (p) =>
      `<form id="product_addtocart_form" method="post" action="/checkout/cart/add/product/${p.id}/" x-data="{size:''}"><input type="hidden" name="form_key" value="u7Tq"><p>Size <b x-text="size"></b></p><template x-for="s in ['Small','Medium','Large']"><label class="swatch-option" :class="{on:size==s}" :style="s=='Small'&&'opacity:.4'"><input class="sr-only" type="radio" required name="super_attribute[144]" :value="s" :disabled="s=='Small'" x-model="size"><span x-text="s"></span></label></template></form><p><input form="product_addtocart_form" type="number" name="qty" value="1" aria-label="Quantity"><button id="product-addtocart-button" form="product_addtocart_form">Add to Cart</button></p>`,
    end: (s) =>
      `<section id="cart-drawer" role="dialog" aria-label="My Cart" x-cloak x-data="{open:false}" x-show="open" x-transition @toggle-cart.window="open=true" @keydown.escape.window="open=false"><button @click="open=false" aria-label="Close minicart">×</button>${s.shop.count ? `${s.lines()}<a href="/checkout/">Checkout</a> or <a href="/checkout/cart/">View and Edit Cart</a>` : "Cart is empty"}</section>`,
    checkout: (s) =>
      `<form method="post" id="hyva-checkout-main"><h2>Shipping Address</h2>${inputs("labelled", { email_address: "Email address", firstname: "First Name", street: "Street Address", telephone: "Phone Number" })}${s.lines()}<button>Place Order</button></form>`,
    routes: (s) => ({
      "POST /checkout/cart/add/product/:id/": ({ data, product }) =>
        s.productPage(
          product,
          `<div class="message">${s.shop.add(data.id, data, data.qty) ? `You added ${product.name} to your shopping cart.` : "You need to choose options for your item."}</div>`,
        ),
    }),
  }),
};
