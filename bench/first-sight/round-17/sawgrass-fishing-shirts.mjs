// BigCommerce Cornerstone: a Foundation preview modal, and a checkout that opens with an e-mail step.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    "label[for=attribute_rectangle_1]",
    "#form-action-addToCart",
    "#previewModal .button--primary",
    see("#email"),
  ],
  products: catalog(
    { "flats-hoodie": ["Flats Sun Hoodie", 54], "tarpon-button-down": ["Tarpon Button-Down", 68] },
    { options: { "attribute[212]": ["S", "M", "L", "XL"] } },
  ),
  routes: storefront({
    name: "Sawgrass Apparel",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/mens/", product: "/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    css: ".form-radio{position:absolute;opacity:0}.form-option{border:1px solid #999;padding:4px 14px}:checked+.form-option{background:#024;color:#fff}",
    header: (s) =>
      `<header class="top-bar"><a href="/">SAWGRASS</a><ul class="menu navPages-list"><li><a href="/mens/">Men’s</a></li><li><a href="/info/delivery">Shipping</a></li></ul><a class="navUser-action" href="/cart.php">Cart <span class="countPill">${s.shop.count}</span></a></header>`,
    card: (p, s) =>
      `<article class="card" style="width:260px"><figure class="card-figure">${picture(p, 260)}</figure><h3 class="card-title h5"><a href="${s.link(p)}">${p.name}</a></h3><span data-product-price-without-tax>${s.price(p.price)}</span></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div role="radiogroup" aria-label="Size"><p>Size: <small>Required</small></p>${each(p.options["attribute[212]"], (v, i) => `<input class="form-radio" type="radio" required name="attribute[212]" id="attribute_rectangle_${i}" value="${v}"><label class="form-option" for="attribute_rectangle_${i}">${v}</label>`)}</div><br><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
        "data-cart-item-add",
      ),
    added: (s) => ({ data: { cart_item: { id: "c9f1" }, quantity: s.shop.count } }),
    end: () =>
      `<div id="previewModal" class="reveal large" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();$('#buy').on('submit',function(e){e.preventDefault();$.post(this.action,$(this).serialize(),r=>{$('.countPill').text(r.data.quantity);$('.modal-content').load('/cart/preview',()=>$('#previewModal').foundation('open'))})})</script>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form id="checkout-customer-guest" method="post" action="/checkout/customer"><label for="email">Email</label><input id="email" name="email" type="email"><button class="button">Continue</button></form></li><li>Shipping</li><li>Billing</li><li>Payment</li></ol><h3>Order Summary</h3>${s.lines()}`,
    routes: (s) => ({
      "GET /cart/preview": () =>
        `<h2>Ok, ${s.shop.count} item was added to your cart. What’s next?</h2>${s.lines()}<a class="button button--primary" href="/checkout">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a href="/cart.php">View or edit your cart</a>`,
      "POST /checkout/customer": () =>
        s.view(
          "Shipping",
          `<form method="post" action="/checkout">${s.fields()}<button class="button">Place Order</button></form>`,
        ),
    }),
  }),
};
