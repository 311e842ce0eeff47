// Classic WooCommerce: a Select2 variation, a form that posts to its own page, and a cookie bar.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".woocommerce-LoopProduct-link",
    ".select2-selection",
    ".select2-results__option:has-text('Medium')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("[name=billing_email]"),
  ],
  products: catalog(
    { "highland-cheese-box": ["Highland Cheese Box", 32], "oatcake-hamper": ["Oatcake Hamper", 24] },
    { options: { attribute_pa_box: ["Small", "Medium", "Large"] } },
  ),
  routes: storefront({
    name: "Oatcake & Crowdie",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    words: { cart: "Basket" },
    paths: { list: "/larder/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css") +
      script("cookieconsent/build/cookieconsent.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#0f834d;color:#fff;padding:14px}.wc-forward{color:inherit;float:right}",
    header: (s) =>
      `<header id="masthead"><p class="site-title"><a href="/" rel="home">Oatcake &amp; Crowdie</a></p><a href="/larder/">The Larder</a><a class="cart-contents" href="/basket/" title="View your shopping basket">${s.price(s.shop.total)} <span class="count">${s.shop.count} items</span></a></header>`,
    card: (p, s) =>
      `<div class="product type-product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><p><a class="button add_to_cart_button" rel="nofollow" href="${s.link(p)}">Select options</a></p></div>`,
    buy: (p) =>
      `<form class="variations_form cart" method="post" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_box">Box</label></th><td><select id="pa_box" name="attribute_pa_box"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_box)}</select></td></tr></table><input class="qty" type="number" name="quantity" value="1" aria-label="Product quantity"> <button class="single_add_to_cart_button disabled">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form>`,
    end: () =>
      `<script>jQuery(function($){var b=$(".single_add_to_cart_button").on("click",function(e){if(b.is(".disabled")){e.preventDefault();alert("Please select some product options before adding this product to your basket.")}});$("#pa_box").select2({width:"220px",minimumResultsForSearch:-1}).on("change",function(){b.toggleClass("disabled",!this.value)});cookieconsent.initialise({palette:{popup:{background:"#243"},button:{background:"#fd6"}},onStatusChange:function(){fetch("/_answered/cookies")}})})</script>`,
    cart: (s) =>
      `${s.lines()}<div class="coupon"><input name="coupon_code" placeholder="Coupon code"> <button type="button">Apply coupon</button></div><p class="wc-proceed-to-checkout"><a class="checkout-button" href="/checkout/">Proceed to checkout</a></p>`,
    checkout: (s) =>
      `<form name="checkout" class="woocommerce-checkout" method="post"><h3>Billing details</h3>${inputs("wrapped", { billing_first_name: "First name", billing_address_1: "Street address", billing_postcode: "Postcode", billing_email: "Email address" })}<h3>Your order</h3>${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /product/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${product.name}” has been added to your basket. <a class="wc-forward" href="/basket/">View basket</a></div>`
            : `<p role="alert">Box is a required field</p>`,
        ),
    }),
  }),
};
