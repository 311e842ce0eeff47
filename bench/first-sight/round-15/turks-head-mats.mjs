// A WooCommerce block theme with a Swiper shelf, the Store API and a Notyf toast.
import { catalog, each, inputs, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".swiper-slide a",
    (tab) => tab.waitForLoadState(),
    ".wp-element-button",
    see(".notyf__toast"),
    ".wc-block-mini-cart__button",
    ".wc-block-cart__submit-button",
    see("[name=shipping-postcode]"),
  ],
  products: catalog({
    "ocean-plait": ["Ocean Plait Mat", 68],
    "thump-mat": ["Thump Mat", 42],
    "monkey-fist": ["Monkey Fist Doorstop", 36],
    "rope-trivet": ["Rope Trivet", 16],
  }),
  routes: storefront({
    name: "Turk's Head",
    locale: "en-US",
    currency: "USD",
    paths: {
      product: "/shop/nautical/:id/",
      add: "/wp-json/wc/store/v1/cart/add-item",
      cart: "/cart/",
      checkout: "/checkout/",
    },
    head:
      stylesheet("swiper/swiper-bundle.min.css") +
      script("swiper/swiper-bundle.min.js") +
      stylesheet("notyf/notyf.min.css") +
      script("notyf/notyf.min.js"),
    cartLink: (s) =>
      `<a class="wc-block-mini-cart__button" href="/cart/" aria-label="Cart"><svg width="24" height="24" aria-hidden="true"><path d="M3 7h18l-2 14H5z"/></svg><span class="wc-block-mini-cart__badge">${s.shop.count}</span></a>`,
    home: (s) =>
      `<h1 class="wp-block-heading">Knotted in Maine</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide"><a href="${s.link(p)}">${picture(p, 300)}<h3 class="wp-block-post-title">${p.name}</h3></a>${s.price(p.price)}</div>`)}</div><div class="swiper-button-next"></div></div><script>new Swiper('.swiper',{slidesPerView:3,navigation:{nextEl:'.swiper-button-next'}})</script>`,
    buy: (p, s) =>
      `<p class="stock in-stock">6 in stock</p><div class="wp-block-button"><button type="button" class="wp-element-button" data-product_id="${p.id}">Add to cart</button></div><script>document.querySelector('.wp-element-button').onclick=async({target:b})=>{const c=await(await fetch('${s.paths.add}',{method:'POST',headers:{'content-type':'application/json',nonce:'a41c'},body:JSON.stringify({id:b.dataset.product_id,quantity:1})})).json();b.textContent=c.items_count+' in cart';document.querySelector('.wc-block-mini-cart__badge').textContent=c.items_count;new Notyf({duration:4000}).success('Added to your cart')}</script>`,
    added: (s) => status(201, { items_count: s.shop.count }),
    cart: (s) =>
      `<div class="wc-block-cart">${s.lines()}<details><summary>Add a coupon</summary><input aria-label="Enter code"></details><a class="wc-block-cart__submit-button" href="/checkout/"><span>Proceed to Checkout</span></a></div>`,
    checkout: (s) =>
      `<form method="post" class="wc-block-checkout__form" aria-label="Checkout"><h2>Contact information</h2><p>You are currently checking out as a guest.</p>${inputs("labelled", { email: "Email address", "shipping-first_name": "First name", "shipping-address_1": "Address", "shipping-postcode": "ZIP Code" })}<button>Place Order</button></form>${s.lines()}`,
  }),
};
