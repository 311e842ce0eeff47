// WooCommerce: a Select2 variation, a post back to the product page, and a cookie bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".woocommerce-LoopProduct-link",
    ".select2-selection",
    ".select2-results__option:has-text('250 g')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("[name=billing_email]"),
  ],
  products: catalog(
    { "glycerine-soap": ["Glycerine Saddle Soap", 9.5], "leather-balsam": ["Leather Balsam", 14] },
    { options: { attribute_pa_tin: ["100 g", "250 g"] } },
  ),
  routes: storefront({
    name: "Brayford Saddlery",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    words: { cart: "Basket" },
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#0f834d22;padding:16px}",
    card: (p, s) =>
      `<div class="product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2>${s.price(p.price)}</a><p><a class="button add_to_cart_button" href="${s.link(p)}">Select options</a></p></div>`,
    buy: (p) =>
      `<form class="variations_form cart" method="post" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_tin">Tin</label></th><td><select id="pa_tin" name="attribute_pa_tin" style="width:220px"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_tin)}</select></td></tr></table><input type="number" class="qty" name="quantity" value="1" aria-label="Product quantity"><button class="single_add_to_cart_button disabled">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form><script>jQuery(function($){var b=$('.single_add_to_cart_button');$('#pa_tin').select2({minimumResultsForSearch:-1}).on('change',function(){b.toggleClass('disabled',!this.value)});b.on('click',function(){if(b.is('.disabled')){alert('Please select some product options before adding this product to your basket.');return false}})})</script>`,
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:'#321'},button:{background:'#eb6'}},showLink:false,onStatusChange:()=>fetch('/_answered/cookies')})</script>`,
    cart: (s) =>
      `${s.lines()}<form method="post"><input name="coupon_code" placeholder="Coupon code"><button name="apply_coupon">Apply coupon</button></form><div class="wc-proceed-to-checkout"><a href="/checkout/" class="checkout-button">Proceed to checkout</a></div>`,
    checkout: (s) =>
      `<h1>Checkout</h1><form name="checkout" method="post"><h3>Billing details</h3>${inputs("labelled", { billing_first_name: "First name", billing_address_1: "Street address", billing_email: "Email address" })}<h3>Your order</h3>${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /basket/": () => s.cartPage("<p>That coupon does not exist.</p>"),
      "POST /product/:id/": ({ product: p, data }) =>
        s.productPage(
          p,
          s.shop.add(p.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${p.name}” has been added to your basket. <a class="wc-forward" href="/basket/">View basket</a></div>`
            : `<p class="woocommerce-error">Tin is a required field</p>`,
        ),
    }),
  }),
};
