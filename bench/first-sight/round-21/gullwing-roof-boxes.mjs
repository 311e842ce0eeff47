// A Cornerstone-like theme: a Foundation preview modal, and a checkout that starts with the e-mail address.
import { catalog, inputs, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    pick("#attribute_select_114", "Square bars"),
    "#form-action-addToCart",
    "#previewModal .button",
    see("#email"),
  ],
  products: catalog(
    { "tourer-420": ["Tourer 420 Cargo Box", 489], "alpine-300": ["Alpine 300 Ski Box", 419] },
    { options: { "attribute[114]": ["Aero bars", "Square bars"] } },
  ),
  routes: storefront({
    name: "Gullwing",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/roof-boxes/", product: "/boxes/:id/", cart: "/cart.php", add: "/remote/v1/cart/add" },
    head: stylesheet("foundation-sites/dist/css/foundation.min.css"),
    header: (s) =>
      `<header class="top-bar"><a href="/">GULLWING</a><a class="navPages-action" href="/roof-boxes/">Roof Boxes</a><a class="navUser-action" href="/cart.php" aria-label="Cart with ${s.shop.count} items">Cart <span class="countPill">${s.shop.count}</span></a></header>`,
    card: (p, s) =>
      `<article class="card" style="width:240px"><figure class="card-figure">${picture(p)}</figure><h3 class="card-title h5"><a href="${s.link(p)}">${p.name}</a></h3><span class="price--withoutTax">${s.price(p.price)}</span><a class="button small" href="${s.link(p)}">Choose Options</a></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="attribute_select_114">Fitting kit: <small>(Required)</small></label><select id="attribute_select_114" name="attribute[114]" required><option value="">Choose Options</option>${optionTags(p.options["attribute[114]"])}</select><label>Quantity: <input type="tel" name="quantity" value="1"></label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
        "data-cart-item-add",
      ),
    added: () => ({ data: { cart_item: { id: "8f1c" } } }),
    checkout: (s) =>
      `<div class="grid"><ol class="checkout-steps"><li><h2>Customer</h2><form onsubmit="event.preventDefault();document.getElementById('ship').hidden=false"><label for="email">Email</label><input id="email" type="email" required><button class="button" id="checkout-customer-continue">Continue</button></form></li><li><h2>Shipping</h2><form id="ship" method="post" hidden>${inputs("wrapped", { fullName: "Full Name", address1: "Address" })}<button class="button">Place Order</button></form></li><li><h2>Payment</h2></li></ol><aside><h3>Order Summary</h3>${s.lines()}</aside></div>`,
    end: () =>
      `<div class="reveal" id="previewModal" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div>${script("jquery/dist/jquery.min.js")}${script("foundation-sites/dist/js/foundation.min.js")}<script>$(document).foundation();$('[data-cart-item-add]').on('submit',function(e){e.preventDefault();$.post(this.action,$(this).serialize(),function(){$('.modal-content').load('/cart/preview',function(){$('.countPill').text($('[data-quantity]').data('quantity'));$('#previewModal').foundation('open')})})})</script>`,
    routes: (s) => ({
      "GET /cart/preview": () =>
        `<h2 data-quantity="${s.shop.count}">Ok, 1 item was added to your cart. What's next?</h2>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a href="#" data-close>Continue Shopping</a> <a href="/cart.php">View or edit your cart</a>`,
    }),
  }),
};
