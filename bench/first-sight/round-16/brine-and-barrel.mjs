// A WooCommerce variable product with Select2, a store notice and the classic checkout.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".woocommerce-LoopProduct-link",
    ".select2-selection",
    ".select2-results__option:text('Quart')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("[name=billing_email]"),
  ],
  products: catalog(
    { "garlic-dills": ["Garlic Dill Spears", 9], "bread-and-butter": ["Bread &amp; Butter Chips", 8] },
    { options: { attribute_pa_jar: ["Pint", "Quart"] } },
  ),
  routes: storefront({
    name: "Brine &amp; Barrel",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/shop/", product: "/product/:id/", cart: "/cart/", checkout: "/checkout/" },
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css"),
    css: ".demo_store{position:fixed;bottom:0;inset-inline:0;margin:0;padding:14px;background:#3d6b35;color:#fff}.disabled{opacity:.5}.woocommerce-message{background:#e5f3e0;padding:14px}",
    cartLink: (s) =>
      `<a class="cart-contents" href="/cart/" title="View your shopping cart">${s.price(s.shop.total)} <span class="count">${s.shop.count} items</span></a>`,
    card: (p, s) =>
      `<div class="product type-product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><br><a class="button add_to_cart_button" rel="nofollow" href="${s.link(p)}">Select options</a></div>`,
    buy: (p, s) =>
      `<form class="variations_form cart" method="post" action="${s.link(p)}" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_jar">Jar</label></th><td><select id="pa_jar" name="attribute_pa_jar"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_jar)}</select></td></tr></table><input type="number" name="quantity" class="qty" aria-label="Product quantity" value="1" min="1"> <button class="single_add_to_cart_button disabled wc-variation-selection-needed">Add to cart</button><input type="hidden" name="add-to-cart" value="${p.id}"></form>`,
    end: () =>
      `<p class="demo_store">Jars ship Mondays and Tuesdays only. <a href="#" onclick="this.parentNode.remove();return false">Dismiss</a></p><script>$('#pa_jar').select2({width:'220px',minimumResultsForSearch:-1}).on('change',function(){$('.single_add_to_cart_button').toggleClass('disabled wc-variation-selection-needed',!this.value)});$(document).on('click','.single_add_to_cart_button.disabled',e=>{e.preventDefault();alert('Please select some product options before adding this product to your cart.')})</script>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="/checkout/" class="checkout-button button alt">Proceed to checkout</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" class="woocommerce-checkout" method="post"><h3>Billing details</h3>${inputs("labelled", { billing_first_name: "First name *", billing_address_1: "Street address *", billing_postcode: "ZIP Code *", billing_email: "Email address *" })}<h3>Your order</h3>${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /product/:id/": ({ data, product }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${product.name}” has been added to your cart. <a class="button wc-forward" href="/cart/">View cart</a></div>`
            : '<ul class="woocommerce-error" role="alert"><li>Jar is a required field</li></ul>',
        ),
    }),
  }),
};
