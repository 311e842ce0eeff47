// WooCommerce with a variable product under Select2; the add reloads the product page with a notice.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".woocommerce-LoopProduct-link",
    (tab) => tab.waitForLoadState(),
    ".select2-selection",
    ".select2-results__option:text-is('Medium')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("#f-billing_email"),
  ],
  products: catalog(
    { "scree-5": ["Scree 5L race vest", 74], "ridge-12": ["Ridge 12L race vest", 98] },
    { options: { attribute_pa_size: ["Small", "Medium", "Large"] }, soldOut: ["Small"] },
  ),
  routes: storefront({
    name: "Fellside",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket", empty: "Your basket is currently empty." },
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#0f834d;color:#fff;padding:16px}.wc-forward{float:right;color:#fff}",
    card: (p, s) =>
      `<div class="product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><br><a class="button add_to_cart_button" href="${s.link(p)}">Select options</a></div>`,
    buy: (p, s) =>
      `<form class="variations_form cart" method="post" enctype="multipart/form-data" action="${s.link(p)}"><table class="variations"><tr><th><label for="pa_size">Size</label></th><td><select id="pa_size" name="attribute_pa_size"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_size, p.soldOut)}</select></td></tr></table><input type="number" name="quantity" value="1" min="1" aria-label="Product quantity" style="width:50px"> <button class="single_add_to_cart_button button alt disabled">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form><script>jQuery($=>{const b=$('.single_add_to_cart_button');$('#pa_size').select2({width:200,minimumResultsForSearch:-1}).on('change',e=>b.toggleClass('disabled',!e.target.value));b.on('click',e=>{if(b.is('.disabled')){e.preventDefault();alert('Please select some product options before adding this product to your basket.')}})})</script>`,
    cart: (s) =>
      `<div class="woocommerce-cart-form">${s.lines()}<input name="coupon_code" placeholder="Coupon code"></div><p class="wc-proceed-to-checkout"><a class="checkout-button button alt" href="/checkout/">Proceed to checkout</a></p>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout"><h3>Billing details</h3>${inputs("labelled", { billing_first_name: "First name", billing_address_1: "Street address", billing_postcode: "Postcode", billing_email: "Email address" })}<h3>Your order</h3>${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /product/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert"><a class="button wc-forward" href="/basket/">View basket</a>“${product.name}” has been added to your basket.</div>`
            : `<ul class="woocommerce-error"><li>Size is a required field</li></ul>`,
        ),
    }),
  }),
};
