// BigCommerce Cornerstone: a Foundation preview modal after the add, and a stepped checkout that begins with an email.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    "label.form-option",
    "#form-action-addToCart",
    "#previewModal .button--primary",
    see("#email"),
  ],
  products: catalog(
    { "hard-cooler": ["Outback Hard Cooler", 229], "soft-cooler": ["Beach Soft Cooler", 89] },
    { options: { "attribute[112]": ["25 L", "45 L"] } },
  ),
  routes: storefront({
    name: "Coldsnap Outfitters",
    locale: "en-AU",
    currency: "AUD",
    paths: { list: "/shop-all/", product: "/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    css: ".form-radio{position:absolute;opacity:0}.form-option{display:inline-block;border:1px solid #999;padding:4px 14px}:checked+.form-option{outline:2px solid}",
    card: (p, s) =>
      `<article class="card" style="width:240px"><figure class="card-figure"><a href="${s.link(p)}">${picture(p)}</a></figure><h3 class="card-title h5"><a href="${s.link(p)}">${p.name}</a></h3><span class="price--withTax">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div data-product-attribute="set-rectangle" role="radiogroup" aria-labelledby="cap"><label id="cap">Capacity: <small>Required</small></label>${each(p.options["attribute[112]"], (v, i) => `<input class="form-radio" type="radio" id="rect_${i}" name="attribute[112]" value="${v}" required><label class="form-option" for="rect_${i}"><span>${v}</span></label>`)}</div><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"> <a class="button hollow" href="/info/about">Add to Wish List</a>`,
        "data-cart-item-add",
      ),
    added: () => ({ data: { cart_item: { id: "8c1f" } } }),
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form id="checkout-customer-guest" onsubmit="event.preventDefault();document.getElementById('ship').hidden=false"><label for="email">Email</label><input id="email" name="email" type="email" autocomplete="email" required><button id="checkout-customer-continue" class="button">Continue</button><p>Already have an account? <a href="#sign-in">Sign in now</a></p></form></li><li><h2>Shipping</h2><form id="ship" method="post" hidden>${s.fields()}<button class="button">Place Order</button></form></li><li><h2>Billing</h2></li><li><h2>Payment</h2></li></ol><aside><h3>Order Summary</h3>${s.lines()}</aside>`,
    end: () => `<div id="previewModal" class="reveal large" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();
$('[data-cart-item-add]').on('submit', function (e) { e.preventDefault(); const b = $('#form-action-addToCart').val('Adding to cart…').prop('disabled', true);
  fetch(this.action, { method: 'POST', body: new FormData(this) }).then(() => $('.modal-content').load('/cart/preview', () => { b.val('Add to Cart').prop('disabled', false); $('#previewModal').foundation('open'); })); });</script>`,
    routes: (s) => ({
      "GET /cart/preview": () =>
        `<h2>Ok, ${s.shop.count} item was added to your cart. What's next?</h2>${s.lines()}<a href="/checkout" class="button button--primary">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a href="/cart.php" class="button hollow">View or edit your cart</a>`,
    }),
  }),
};
