// A Swiper carousel of products, and a Notyf toast.
import { APP, catalog, each, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/cart/']",
    ".checkout-button",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ 1229: ["رومیزی ترمه", 9500000], 1230: ["جانماز ترمه", 4200000] }),
  routes: storefront({
    name: "ترمه یزد",
    locale: "fa-IR",
    currency: "IRR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    home: (s) =>
      `<div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide"><a href="${s.link(p)}">${picture(p, 360)}<h2>${p.name}</h2></a></div>`)}</div></div>`,
    added: (s) => s.shop.cart,
    head: APP,
  }),
};
