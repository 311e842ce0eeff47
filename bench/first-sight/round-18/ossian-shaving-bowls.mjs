// WooCommerce: a variable product with Select2 that posts to its own page.
import { catalog, each, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Select options",
    ".select2-selection",
    ".select2-results__option:has-text('Walnut')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("#billing_email"),
  ],
  products: catalog(
    { "turned-bowl": ["Turned Shaving Bowl", 26], "lidded-bowl": ["Lidded Soap Bowl", 34] },
    { options: { attribute_pa_wood: ["Beech", "Walnut"] } },
  ),
  routes: storefront({
    name: "Ossian",
    locale: "en-IE",
    currency: "EUR",
    words: { cart: "Basket" },
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#0f834d;color:#fff;padding:16px}",
    card: (p, s) =>
      `<div class="product type-product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><p><a href="${s.link(p)}" class="button add_to_cart_button" rel="nofollow">Select options</a></p></div>`,
    buy: (p, s) =>
      `<form class="variations_form cart" action="${s.link(p)}" method="post" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_wood">Wood</label></th><td><select id="pa_wood" name="attribute_pa_wood"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_wood)}</select></td></tr></table><input type="number" name="quantity" value="1" min="1" aria-label="Product quantity"><button class="single_add_to_cart_button disabled">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form><script>jQuery(function($){var b=$('.single_add_to_cart_button');$('#pa_wood').select2({width:220,minimumResultsForSearch:-1}).on('change',function(){b.toggleClass('disabled',!this.value)});b.on('click',function(){if(b.is('.disabled')){alert('Please select some product options before adding this product to your basket.');return false}})})</script>`,
    cart: (s) =>
      `<form class="woocommerce-cart-form" method="post">${s.lines()}<input name="coupon_code" placeholder="Coupon code"><button name="apply_coupon">Apply coupon</button></form><p class="wc-proceed-to-checkout"><a href="/checkout/" class="checkout-button">Proceed to checkout</a></p>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout"><h3>Billing details</h3>${each(["first_name", "last_name", "city", "email"], (f) => `<p class="form-row"><label for="billing_${f}">${f.replace("_", " ")} *</label><input id="billing_${f}" name="billing_${f}"></p>`)}${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /basket/": () => s.cartPage("<p role=alert>That coupon does not exist!</p>"),
      "POST /product/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${product.name}” has been added to your basket. <a class="wc-forward" href="/basket/">View basket</a></div>`
            : `<p class="woocommerce-error">Wood is a required field</p>`,
        ),
    }),
  }),
};
