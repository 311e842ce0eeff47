// Classic WooCommerce: a variations table with Select2, posted to the product's own address.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Select options",
    ".select2-selection",
    ".select2-results__option:has-text('UK 9')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("#f-billing_email"),
  ],
  products: catalog(
    { "chest-waders": ["Breathable Chest Waders", 149], "thigh-waders": ["Rubber Thigh Waders", 64] },
    { options: { attribute_pa_boot: ["UK 8", "UK 9", "UK 10"] } },
  ),
  routes: storefront({
    name: "Moorhen Waders",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    words: { cart: "Basket" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#dfd;padding:14px}",
    header: (s) =>
      `<header id="masthead"><a href="/" rel="home">Moorhen Waders</a><ul id="menu-primary"><li><a href="/shop/">Shop</a></li></ul><a class="cart-contents" href="/basket/" title="View your shopping basket">${s.price(s.shop.total)} <span>${s.shop.count} items</span></a></header>`,
    card: (p, s) =>
      `<div class="product type-product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2>${s.price(p.price)}</a><p><a class="button add_to_cart_button" href="${s.link(p)}" rel="nofollow">Select options</a></p></div>`,
    buy: (p) =>
      `<form class="variations_form cart" method="post" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_boot">Boot size</label></th><td><select id="pa_boot" name="attribute_pa_boot"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_boot)}</select></td></tr></table><input class="qty" type="number" name="quantity" value="1" aria-label="Product quantity"><button class="single_add_to_cart_button disabled wc-variation-selection-needed">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form><script>jQuery(function($){var b=$('.single_add_to_cart_button');$('#pa_boot').select2({width:'220px',minimumResultsForSearch:-1}).on('change',function(){b.toggleClass('disabled wc-variation-selection-needed',!this.value)});b.on('click',function(e){if(b.is('.disabled')){e.preventDefault();alert('Please select some product options before adding this product to your basket.')}})})</script>`,
    cart: (s) =>
      `<form class="woocommerce-cart-form" action="/basket/"><input name="coupon_code" placeholder="Coupon code"><button name="apply_coupon">Apply coupon</button></form><div class="cart_totals"><h2>Basket totals</h2>${s.lines()}<a class="checkout-button button alt" href="/checkout/">Proceed to checkout</a></div>`,
    checkout: (s) =>
      `<h1>Checkout</h1><form name="checkout" class="woocommerce-checkout" method="post"><h3>Billing details</h3>${inputs("labelled", { billing_first_name: "First name", billing_address_1: "Street address", billing_postcode: "Postcode", billing_email: "Email address" })}${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /product/:id/": ({ data, product: p }) =>
        s.productPage(
          p,
          s.shop.add(p.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${p.name}” has been added to your basket. <a class="button wc-forward" href="/basket/">View basket</a></div>`
            : `<p class="woocommerce-error">Boot size is a required field</p>`,
        ),
    }),
  }),
};
