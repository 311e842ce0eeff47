// A BigCommerce-style theme with a Foundation preview modal and a checkout that starts with an e-mail address.
import { catalog, optionTags, pick, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    pick("#attribute_select_112", "30 ft"),
    "#form-action-addToCart",
    "#previewModal a.primary",
    see("#checkout-customer-continue"),
  ],
  products: catalog(
    { "kinetic-recovery-rope": ["Kinetic Recovery Rope", 139.95], "tree-saver-strap": ["Tree Saver Strap", 46.95] },
    { options: { "attribute[112]": ["20 ft", "30 ft"] } },
  ),
  routes: storefront({
    name: "Redrock Recovery",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/shop-all/", product: "/:id/", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    header: (s) =>
      `<header><a href="/"><b>REDROCK</b></a><ul class="menu"><li><a href="/shop-all/">Shop All</a></li><li><a href="/info/delivery">Shipping &amp; Returns</a></li></ul><a class="navUser-action" href="/cart.php" aria-label="Cart with ${s.shop.count} items">CART</a></header>`,
    card: (p, s) =>
      `<article class="card" style="width:260px"><figure class="card-figure">${picture(p, 258)}</figure><div class="card-section"><h4 class="card-title"><a href="${s.link(p)}">${p.name}</a></h4><span class="price--withoutTax">${s.price(p.price)}</span></div></article>`,
    buy: (p) =>
      `<form data-cart-item-add method="post" action="/cart.php"><input type="hidden" name="action" value="add"><input type="hidden" name="product_id" value="${p.id}"><label for="attribute_select_112">Length: <small>(Required)</small></label><select id="attribute_select_112" name="attribute[112]" required><option value="">Choose Options</option>${optionTags(p.options["attribute[112]"])}</select><label>Quantity: <input type="tel" name="qty[]" value="1"></label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"></form>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form method="post" action="/api/storefront/customer"><label>Email <input type="email" name="email" required></label><button id="checkout-customer-continue" class="button">Continue</button></form></li><li><h2>Shipping</h2></li><li><h2>Billing</h2></li><li><h2>Payment</h2></li></ol><h3>Order Summary</h3>${s.lines()}`,
    end: () =>
      `<div class="reveal large" id="previewModal" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();$('[data-cart-item-add]').on('submit',function(e){e.preventDefault();$.post('/remote/v1/cart/add',$(this).serialize(),function(){$('.modal-content').load('/remote/v1/cart/preview',function(){$('#previewModal').foundation('open')})})})</script>`,
    routes: (s) => ({
      "POST /remote/v1/cart/add": ({ data }) =>
        s.shop.add(data.product_id, data, data["qty[]"])
          ? { data: { cart_item: { id: "c81f" } } }
          : status(422, { error: "Choose a length" }),
      "GET /remote/v1/cart/preview": () =>
        `<h2>Ok, ${s.shop.count} item was added to your cart. What's next?</h2>${s.lines()}<a class="button primary" href="/checkout">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
      "POST /api/storefront/customer": () =>
        s.shop.sent(
          "checkout-email",
          s.view(
            "Shipping",
            `<form method="post" action="/checkout">${s.fields()}<button class="button">Place Order</button></form>`,
          ),
        ),
    }),
  }),
};
