// A Hyvä-like Alpine theme: sacks sell in twos, and a dialog offers a guest checkout.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 2,
  solution: [
    ".product-item a",
    "#product-addtocart-button",
    see("#menu-cart-icon:has-text('2')"),
    "#menu-cart-icon",
    "#cart-drawer button.btn-primary",
    "text=Checkout as a guest",
    see("[name=street]"),
  ],
  products: catalog({ "lumpwood-5kg": ["Lumpwood 5 kg", 13], "alder-3kg": ["Alder Charcoal 3 kg", 10] }),
  routes: storefront({
    name: "Copse",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/fuel", product: "/fuel/:id", cart: "/checkout/cart", add: "/checkout/cart/add" },
    head: '<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>',
    css: "[x-cloak]{display:none!important}#cart-drawer,#auth{position:fixed;inset:0 0 0 auto;width:380px;padding:24px;background:#fff;box-shadow:0 0 30px #555}",
    cartLink: (s) =>
      `<button x-data id="menu-cart-icon" aria-label="Toggle minicart, ${s.shop.count} items" @click="$dispatch('toggle-cart')">🛒 ${s.shop.count || ""}</button>`,
    card: (p, s) =>
      `<div class="item product-item"><a title="${p.name}" href="${s.link(p)}">${picture(p)}${p.name}</a><div class="price-box">${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Ships in boxes of two sacks.</p><div x-data="{qty:2}"><button type="button" aria-label="Decrease" @click="qty=Math.max(2,qty-2)">−</button><input type="number" name="quantity" aria-label="Quantity" min="2" step="2" value="2" x-model.number="qty"><button type="button" aria-label="Increase" @click="qty+=2">+</button></div><button id="product-addtocart-button">Add to Basket</button>`,
      ),
    end: (s) =>
      `<div x-data="{open:false,auth:false}" @toggle-cart.window="open=true" @keydown.escape.window="open=auth=false"><section id="cart-drawer" role="dialog" aria-label="My Basket" x-cloak x-show="open" x-transition><button aria-label="Close minicart" @click="open=false">×</button><h2>My Basket</h2>${s.shop.count ? `${s.lines()}<button class="btn-primary" @click="open=false;auth=true">Checkout</button> or <a href="/checkout/cart">View and Edit Basket</a>` : "Your basket is empty"}</section><section id="auth" role="dialog" x-cloak x-show="auth"><h2>Checkout using your account</h2><form method="post" action="/customer/ajax/login"><input name="username" type="email" placeholder="Email Address"><input name="password" type="password" placeholder="Password"><button>Sign In</button></form><hr><a href="/checkout">Checkout as a guest</a></section></div>`,
    routes: (s) => ({
      "POST /checkout/cart/add": ({ data }) =>
        s.productPage(
          s.shop.product(data.id),
          `<div class="message" role="alert">${data.quantity >= 2 && s.shop.add(data.id, {}, data.quantity) ? "Added to your basket." : "The fewest you may purchase is 2."}</div>`,
        ),
      "POST /customer/ajax/login": () => s.shop.sent("sign-in", redirect("/checkout/cart")),
    }),
  }),
};
