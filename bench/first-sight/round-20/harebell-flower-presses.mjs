// Classic WooCommerce: a variable product that posts to its own address, Select2, and an Osano bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".woocommerce-LoopProduct-link",
    ".select2-selection",
    ".select2-results__option:has-text('Oak')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("[name=billing_email]"),
  ],
  products: catalog(
    { "pocket-press": ["Pocket Press", 16], "herbarium-press": ["Herbarium Press", 58] },
    { options: { attribute_pa_wood: ["Birch", "Oak"] } },
  ),
  routes: storefront({
    name: "Harebell Studio",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    words: { cart: "Basket" },
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      script("cookieconsent/build/cookieconsent.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{border-top:3px solid #8a2;padding:14px;background:#f6f5f8}",
    card: (p, s) =>
      `<div class="product type-product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><br><a class="button add_to_cart_button" href="${s.link(p)}">Select options</a></div>`,
    buy: (p, s) =>
      `<form class="variations_form cart" method="post" action="${s.link(p)}" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_wood">Wood</label><td><select id="pa_wood" name="attribute_pa_wood" style="width:220px"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_wood)}</select></table><input class="qty" type="number" name="quantity" value="1" aria-label="Product quantity"><button class="single_add_to_cart_button disabled wc-variation-selection-needed">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form><script>const b=$('.single_add_to_cart_button').on('click',e=>{if(b.is('.disabled')){e.preventDefault();alert('Please select some product options before adding this product to your basket.')}});$('#pa_wood').select2({minimumResultsForSearch:-1}).on('change',e=>b.toggleClass('disabled wc-variation-selection-needed',!e.target.value))</script>`,
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:'#335'},button:{background:'#fd4'}},content:{href:'/info/about'},onStatusChange(){fetch('/_answered/cookies')}})</script>`,
    cart: (s) =>
      `<form class="woocommerce-cart-form">${s.lines()}<input name="coupon_code" placeholder="Coupon code"><button>Apply coupon</button><button disabled>Update basket</button></form><h2>Basket totals</h2><a class="checkout-button button alt" href="/checkout/">Proceed to checkout</a>`,
    checkout: (s) =>
      `<form name="checkout" method="post"><h3>Billing details</h3>${inputs("labelled", { billing_first_name: "First name", billing_address_1: "Street address", billing_postcode: "Postcode", billing_email: "Email address" })}<h3>Your order</h3>${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /product/:id/": ({ product: p, data }) =>
        s.productPage(
          p,
          s.shop.add(p.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${p.name}” has been added to your basket. <a class="button wc-forward" href="/basket/">View basket</a></div>`
            : `<p class="woocommerce-error">Wood is a required field</p>`,
        ),
    }),
  }),
};
