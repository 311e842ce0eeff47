// A Cornerstone-like theme: Foundation's preview modal, and a checkout that starts with an e-mail address.
import { catalog, each, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    (tab) => tab.waitForLoadState(),
    "label:has-text('Verdigris')",
    "#form-action-addToCart",
    "#previewModal .button--primary",
    see("#checkout-customer-continue"),
  ],
  products: catalog(
    { "copper-basin-bath": ["Copper Basin Bath", 129], "deck-mount-bath": ["Deck Mount Bath", 64] },
    { options: { "attribute[112]": ["Polished", "Verdigris"] } },
  ),
  routes: storefront({
    name: "Bluestem Birdbaths",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/shop-all/", product: "/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    card: (p, s) =>
      `<article class="card" style="width:240px"><figure class="card-figure">${picture(p)}</figure><h3 class="card-title"><a href="${s.link(p)}" aria-label="${p.name}, ${s.price(p.price)}">${p.name}</a></h3><span class="price price--withoutTax">${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div data-product-attribute="set-radio"><p>Finish: <small>Required</small></p>${each(p.options["attribute[112]"], (v, i) => `<input type="radio" required name="attribute[112]" id="attribute_radio_${i}" value="${v}"><label for="attribute_radio_${i}">${v}</label>`)}</div><label>Quantity: <input type="tel" name="qty[]" value="1"></label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
        "data-cart-item-add",
      ),
    end: () =>
      `<div id="previewModal" class="reveal large" data-reveal><button class="close-button" data-close aria-label="Close">×</button><div class="modal-content"></div></div><script>$(document).foundation();$('[data-cart-item-add]').on('submit',function(e){e.preventDefault();const b=$('#form-action-addToCart').val('Adding to cart…').prop('disabled',true);$.post(this.action,$(this).serialize(),r=>{$('#count').text(r.data.quantity);$('.modal-content').load('/cart/preview',()=>{b.val('Add to Cart').prop('disabled',false);$('#previewModal').foundation('open')})})})</script>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form id="checkout-customer-guest" onsubmit="return false"><label>Email <input type="email" name="email" autocomplete="email"></label><button class="button" id="checkout-customer-continue">Continue</button></form></li><li><h2>Shipping</h2></li><li><h2>Billing</h2></li><li><h2>Payment</h2></li></ol><h3>Order Summary</h3>${s.lines()}`,
    routes: (s) => ({
      "POST /remote/v1/cart/add": ({ data }) =>
        s.shop.add(data.id, data, data["qty[]"])
          ? { data: { quantity: s.shop.count } }
          : status(422, { data: { error: "Please select a finish." } }),
      "GET /cart/preview": () =>
        `<h2>Ok, ${s.shop.count} item was added to your cart. What's next?</h2>${s.lines()}<a class="button button--primary" href="/checkout">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
    }),
  }),
};
