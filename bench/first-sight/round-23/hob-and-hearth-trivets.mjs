// Classic WooCommerce: a Select2 variation, a post back to the product page and a cookie bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Select options",
    ".select2-selection",
    ".select2-results__option:has-text('Blacked')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("[name=billing_email]"),
  ],
  products: catalog(
    { "cathedral-trivet": ["Cathedral Trivet", 18.5], "kettle-stand": ["Kettle Stand", 29] },
    { options: { attribute_pa_finish: ["Blacked", "Bare iron"] } },
  ),
  routes: storefront({
    name: "Hob & Hearth",
    locale: "en-IE",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    words: { cart: "Basket" },
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css") +
      script("cookieconsent/build/cookieconsent.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#0f834d;color:#fff;padding:16px}.wc-forward{float:right;color:#fff}",
    card: (p, s) =>
      `<div class="product type-product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><p><a class="button add_to_cart_button" rel="nofollow" href="${s.link(p)}">Select options</a></p></div>`,
    buy: (p) =>
      `<form class="variations_form cart" method="post" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_finish">Finish</label></th><td><select id="pa_finish" name="attribute_pa_finish"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_finish)}</select></td></tr></table><input class="qty" type="number" name="quantity" value="1" min="1" aria-label="Product quantity"> <button class="single_add_to_cart_button disabled">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form>`,
    cart: (s) =>
      `<form class="woocommerce-cart-form">${s.lines()}<input name="coupon_code" placeholder="Coupon code"> <button>Apply coupon</button></form><p class="wc-proceed-to-checkout"><a class="checkout-button" href="/checkout/">Proceed to checkout</a></p>`,
    checkout: (s) =>
      `<h1>Checkout</h1><form name="checkout" method="post"><h3>Billing details</h3>${inputs("wrapped", { billing_first_name: "First name *", billing_last_name: "Last name *", billing_address_1: "Street address *", billing_email: "Email address *" })}<h3>Your order</h3>${s.lines()}<button id="place_order">Place order</button></form>`,
    end: () =>
      `<script>jQuery(function($){var add=$('.single_add_to_cart_button');$('#pa_finish').select2({width:'220px',minimumResultsForSearch:-1}).on('change',function(){add.toggleClass('disabled',!this.value)});add.on('click',function(e){if(add.is('.disabled')){e.preventDefault();alert('Please select some product options before adding this product to your basket.')}});cookieconsent.initialise({palette:{popup:{background:'#222'},button:{background:'#ec5'}},content:{href:'/info/about'},onStatusChange:function(){fetch('/_answered/cookies')}})})</script>`,
    routes: (s) => ({
      "POST /product/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${product.name}” has been added to your basket. <a class="wc-forward" href="/basket/">View basket</a></div>`
            : `<p role="alert">Finish is a required field</p>`,
        ),
    }),
  }),
};
