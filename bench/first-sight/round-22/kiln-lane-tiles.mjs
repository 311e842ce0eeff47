// A Hyvä-like Alpine theme; tiles are sold from six, and the cart wants its terms ticked.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  solution: [".product-item a", "#buy button.btn-primary", "#terms", "#checkout-link-button", see("[name=postcode]")],
  products: catalog({ "delft-hare": ["Delft Hare Tile", 9], "bottle-green": ["Bottle Green Field Tile", 4] }),
  routes: storefront({
    name: "Kiln Lane Tiles",
    locale: "en-IE",
    currency: "EUR",
    paths: {
      list: "/wall-tiles",
      product: "/wall-tiles/:id",
      cart: "/checkout/cart/index",
      checkout: "/checkout/index",
    },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none}.menu{position:absolute;background:#fff;padding:16px;border:1px solid #ccc}",
    header: (s) =>
      `<header><a href="/">Kiln Lane</a><div x-data="{open:false}" @mouseenter="open=true" @mouseleave="open=false"><button :aria-expanded="open" @click="open=true">Tiles</button><div class="menu" x-cloak x-show="open"><a href="/wall-tiles">Wall tiles</a></div></div><a id="menu-cart-icon" href="${s.paths.cart}" aria-label="Cart, ${s.shop.count} items"><svg width="24" height="24"><path d="M3 7h18l-2 14H5z"/></svg></a></header>`,
    card: (p, s) =>
      `<div class="product-item flex flex-col"><a href="${s.link(p)}" title="${p.name}">${picture(p)}</a><div class="font-semibold">${p.name}</div>${s.price(p.price)} each</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Minimum order: 6 tiles</p><button type="button" aria-label="Fewer" @click="qty=Math.max(6,qty-1)">−</button><input name="quantity" type="number" min="6" value="6" x-model.number="qty" aria-label="Quantity" style="width:60px"><button type="button" aria-label="More" @click="qty++">+</button> <button class="btn-primary">Add to Cart</button>`,
        `x-data="{qty:6}"`,
      ),
    cart: (s) =>
      `<div x-data="{agreed:false}">${s.lines()}<p><label><input id="terms" type="checkbox" x-model="agreed"> I understand that handmade tiles vary, and accept the terms of sale</label></p><button id="checkout-link-button" :disabled="!agreed" @click="location='/checkout/index'">Proceed to Checkout</button></div>`,
    routes: (s) => ({
      "POST /cart/add": (visit) =>
        Number(visit.data.quantity) >= 6 ? s.add(visit) : redirect(`/wall-tiles/${visit.data.id}`),
    }),
  }),
};
