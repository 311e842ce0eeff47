// BigCommerce Stencil: a Foundation preview modal, and a checkout that opens with an e-mail step.
import { catalog, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".card-title a", "#form-action-addToCart", "#previewModal .button--primary", see("#email")],
  products: catalog({
    "cross-pein-12oz": ["Cross Pein Hammer 12 oz", 31.5],
    "rawhide-mallet": ["Rawhide Mallet No. 2", 42],
    planishing: ["Planishing Hammer", 38],
  }),
  routes: storefront({
    name: "Pembury Hammer Co.",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/shop-all/", product: "/hammers/:id/", cart: "/cart.php", add: "/remote/v1/cart/add" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    card: (p, s) =>
      `<article class="card" data-product-price="${p.price}"><figure class="card-figure">${picture(p)}</figure><h3 class="card-title"><a href="${s.link(p)}">${p.name}</a></h3><span class="price--withoutTax">${s.price(p.price)}</span></article>`,
    buy: (p) =>
      `<dl><dt>SKU:</dt><dd>PH-${p.id}</dd></dl><form method="post" action="/cart.php" data-cart-item-add><input type="hidden" name="action" value="add"><input type="hidden" name="product_id" value="${p.id}"><label>Quantity: <input type="tel" name="qty[]" value="1"></label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"></form>`,
    end: () =>
      `<div id="previewModal" class="reveal large" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();$('[data-cart-item-add]').on('submit',function(e){e.preventDefault();$.post('/remote/v1/cart/add',$(this).serialize(),function(r){$('.modal-content').load('/remote/v1/cart/preview?suggest='+r.data.cart_item.id,function(){$('#previewModal').foundation('open')})})})</script>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form id="checkout-customer-guest" onsubmit="return false"><label for="email">Email</label><input id="email" type="email" name="email"><button class="button">Continue</button></form></li><li><h2>Shipping</h2></li><li><h2>Billing</h2></li><li><h2>Payment</h2></li></ol><aside>${s.lines()}</aside>`,
    routes: (s) => ({
      "POST /remote/v1/cart/add": ({ data }) =>
        s.shop.add(data.product_id, {}, data["qty[]"]) ? { data: { cart_item: { id: "7c1e" } } } : status(400, {}),
      "GET /remote/v1/cart/preview": () =>
        `<h2>Ok, ${s.shop.count} item was added to your cart. What's next?</h2>${s.lines()}<a href="/checkout" class="button button--primary">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
    }),
  }),
};
