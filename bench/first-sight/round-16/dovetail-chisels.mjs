// A Cornerstone-like BigCommerce theme whose cart preview is a Foundation reveal.
import { catalog, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    pick("#attribute_select_112", "12 mm"),
    "#form-action-addToCart",
    "#previewModal .button--primary",
    see("#checkout-customer-continue"),
  ],
  products: catalog(
    { "bevel-edge-chisel": ["Bevel Edge Chisel", 38], "mortise-chisel": ["Mortise Chisel", 54] },
    { options: { "attribute[112]": ["6 mm", "12 mm", "19 mm"] } },
  ),
  routes: storefront({
    name: "Dovetail Edge Tools",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/chisels/", product: "/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    header: (s) =>
      `<header class="top-bar"><a href="/" class="header-logo">DOVETAIL</a><nav class="navPages"><a href="/chisels/">Chisels</a></nav><nav class="navUser"><a href="/cart.php" class="navUser-action" aria-label="Cart with ${s.shop.count} items">Cart <span class="countPill">${s.shop.count}</span></a></nav></header>`,
    card: (p, s) =>
      `<article class="card" style="width:240px"><figure class="card-figure"><a href="${s.link(p)}">${picture(p)}</a></figure><h3 class="card-title h5"><a href="${s.link(p)}">${p.name}</a></h3><span class="price--withTax">${s.price(p.price)}</span><a href="${s.link(p)}" class="button small">Choose Options</a></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="attribute_select_112">Width: <small>(Required)</small></label><select id="attribute_select_112" name="attribute[112]" required><option value="">Choose Options</option>${optionTags(p.options["attribute[112]"])}</select><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
        "data-cart-item-add",
      ),
    added: (s) =>
      `<h2>Ok, ${s.shop.count} item was added to your cart. What's next?</h2>${s.lines()}<a href="/checkout" class="button button--primary">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
    end: () =>
      `<div id="previewModal" class="reveal large" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();$('[data-cart-item-add]').on('submit',function(e){e.preventDefault();const b=$('#form-action-addToCart').val('Adding to cart…').prop('disabled',true);$.post(this.action,$(this).serialize(),h=>{b.val('Add to Cart').prop('disabled',false);$('#previewModal .modal-content').html(h);$('#previewModal').foundation('open')})})</script>`,
    cart: (s) =>
      `${s.lines()}<div class="cart-actions"><a class="button" href="/checkout" title="Click here to proceed to checkout">Check out</a></div>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form id="checkout-customer-guest" onsubmit="return false"><label>Email<input type="email" name="email" autocomplete="email"></label><button id="checkout-customer-continue" class="button">Continue</button></form></li><li><h2>Shipping</h2></li><li><h2>Billing</h2></li><li><h2>Payment</h2></li></ol><h3>Order Summary</h3>${s.lines()}`,
  }),
};
