// Classic WooCommerce: a variable product behind Select2, and a cookie bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".woocommerce-LoopProduct-link",
    ".select2-selection",
    ".select2-results__option:has-text('36 inch')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("#place_order"),
  ],
  products: catalog(
    {
      "hazel-thumbstick": ["Hazel Thumbstick", 38],
      "blackthorn-knob": ["Blackthorn Knob Stick", 64],
      "ash-crook": ["Ash Crook", 45],
    },
    { options: { attribute_pa_length: ["34 inch", "36 inch", "38 inch"] } },
  ),
  routes: storefront({
    name: "Hedgerow Sticks",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    words: { cart: "Basket" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      script("cookieconsent/build/cookieconsent.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#0f834d;color:#fff;padding:14px}.wc-forward{float:right;color:inherit}",
    card: (p, s) =>
      `<div class="product type-product product-type-variable instock"><a href="${s.link(p)}" class="woocommerce-LoopProduct-link">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><br><a href="${s.link(p)}" class="button add_to_cart_button" rel="nofollow">Select options</a></div>`,
    buy: (p, s) =>
      `<form class="variations_form cart" action="${s.link(p)}" method="post" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_length">Length</label></th><td><select id="pa_length" name="attribute_pa_length"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_length)}</select></td></tr></table><input type="number" class="qty" name="quantity" value="1" min="1" aria-label="Product quantity"> <button class="single_add_to_cart_button button alt disabled wc-variation-selection-needed">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form>`,
    cart: (s) =>
      `<form class="woocommerce-cart-form">${s.lines()}<input name="coupon_code" placeholder="Coupon code"> <button name="apply_coupon">Apply coupon</button></form><div class="wc-proceed-to-checkout"><a href="/checkout/" class="checkout-button button alt">Proceed to checkout</a></div>`,
    checkout: (s) =>
      `<h1>Checkout</h1><div class="woocommerce-info">Returning customer? <a href="#login">Click here to login</a></div><form name="checkout" method="post" class="woocommerce-checkout"><h3>Billing details</h3>${inputs("labelled", { billing_first_name: "First name *", billing_last_name: "Last name *", billing_address_1: "Street address *", billing_postcode: "Postcode *", billing_email: "Email address *" })}<h3>Your order</h3>${s.lines()}<button id="place_order" name="woocommerce_checkout_place_order">Place order</button></form>`,
    end: () => `<script>jQuery(function ($) {
  $('#pa_length').select2({ width: '220px', minimumResultsForSearch: -1 }).on('change', function () { $('.single_add_to_cart_button').toggleClass('disabled wc-variation-selection-needed', !this.value); });
  $('.single_add_to_cart_button').on('click', function (e) { if ($(this).is('.disabled')) { e.preventDefault(); alert('Please select some product options before adding this product to your basket.'); } });
  cookieconsent.initialise({ palette: { popup: { background: '#2c3b2a' }, button: { background: '#e8d9a8' } }, content: { href: '/info/about' }, onStatusChange: function () { fetch('/_answered/cookies'); } });
});</script>`,
    routes: (s) => ({
      "POST /product/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert"><a href="/basket/" class="button wc-forward">View basket</a> “${product.name}” has been added to your basket.</div>`
            : '<ul class="woocommerce-error" role="alert"><li>Length is a required field</li></ul>',
        ),
    }),
  }),
};
