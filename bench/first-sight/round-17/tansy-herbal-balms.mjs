// Classic WooCommerce: a Select2 variation, a form that posts to its own page, and a notice.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Select options",
    ".select2-selection",
    ".select2-results__option:has-text('60 ml')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("#f-billing_email"),
  ],
  products: catalog(
    {
      "comfrey-balm": ["Comfrey Balm", 11],
      "calendula-salve": ["Calendula Salve", 9],
      "gardeners-rub": ["Gardener’s Hand Rub", 12],
    },
    { options: { attribute_pa_jar: ["30 ml", "60 ml"] } },
  ),
  routes: storefront({
    name: "Tansy Herbals",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket" },
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{background:#0f834d;color:#fff;padding:16px}.wc-forward{float:right;color:inherit}ul.products{display:flex;gap:30px;list-style:none}",
    cartLink: (s) =>
      `<a class="cart-contents" href="/basket/" title="View your shopping basket">${s.price(s.shop.total)} <span class="count">${s.shop.count} items</span></a>`,
    card: (p, s) =>
      `<div class="product type-product product-type-variable"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><bdi>${s.price(p.price)}</bdi></a><br><a class="button product_type_variable add_to_cart_button" rel="nofollow" href="${s.link(p)}">Select options</a></div>`,
    buy: (
      p,
    ) => `<form class="variations_form cart" method="post" enctype="multipart/form-data"><table class="variations"><tr><th><label for="pa_jar">Jar</label></th><td><select id="pa_jar" name="attribute_pa_jar"><option value="">Choose an option</option>${optionTags(p.options.attribute_pa_jar)}</select></td></tr></table><input type="number" class="qty" name="quantity" value="1" min="1" aria-label="Product quantity"><button class="single_add_to_cart_button disabled wc-variation-selection-needed">Add to basket</button><input type="hidden" name="add-to-cart" value="${p.id}"></form><script>
const add=jQuery('.single_add_to_cart_button').on('click',e=>{if(add.is('.disabled')){e.preventDefault();alert('Please select some product options before adding this product to your basket.')}});
jQuery('#pa_jar').select2({width:'220px',minimumResultsForSearch:-1}).on('change',e=>add.toggleClass('disabled wc-variation-selection-needed',!e.target.value))</script>`,
    cart: (s) =>
      `<form class="woocommerce-cart-form">${s.lines()}<input name="coupon_code" placeholder="Coupon code"><button>Apply coupon</button></form><div class="wc-proceed-to-checkout"><a href="/checkout/" class="checkout-button button alt">Proceed to checkout</a></div>`,
    checkout: (s) =>
      `<form name="checkout" class="woocommerce-checkout" method="post"><h3>Billing details</h3>${inputs("labelled", { billing_first_name: "First name *", billing_address_1: "Street address *", billing_postcode: "Postcode *", billing_email: "Email address *" })}<h3>Your order</h3>${s.lines()}<button id="place_order">Place order</button></form>`,
    routes: (s) => ({
      "POST /product/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${product.name}” has been added to your basket. <a class="button wc-forward" href="/basket/">View basket</a></div>`
            : `<ul class="woocommerce-error" role="alert"><li>Jar is a required field</li></ul>`,
        ),
    }),
  }),
};
