// BigCommerce: a Foundation reveal previews the cart, and the checkout opens on an e-mail step.
import { catalog, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    pick("#attribute_112", "10"),
    "#form-action-addToCart",
    "#previewModal .button",
    see("#email"),
  ],
  products: catalog(
    { "chest-wader": ["Tailwater Chest Wader", 249], "hip-boot": ["Marsh Hip Boot", 119] },
    { options: { boot: ["9", "10", "11"] } },
  ),
  routes: storefront({
    name: "Oxbow Outfitters",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/shop-all/", product: "/:id/", cart: "/cart.php", add: "/remote/v1/cart/add" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    card: (p, s) =>
      `<article class="card" style="width:240px"><figure class="card-figure">${picture(p)}</figure><h4 class="card-title"><a href="${s.link(p)}">${p.name}</a></h4><span>${s.price(p.price)}</span><a class="button small" href="${s.link(p)}">Choose Options</a></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="attribute_112">Boot Size: <small>(Required)</small></label><select id="attribute_112" name="boot" required><option value="">Choose Options</option>${optionTags(p.options.boot)}</select><label>Quantity: <input type="tel" name="quantity" value="1"></label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
        "data-cart-item-add",
      ),
    added: () => ({ data: { cart_item: { id: "5f1c-22" } } }),
    end: () =>
      `<div id="previewModal" class="reveal large" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();$('[data-cart-item-add]').on('submit',function(e){e.preventDefault();$.post(this.action,$(this).serialize(),()=>$('.modal-content').load('/remote/v1/cart/preview',()=>{$('#count').text($('[data-cart-quantity]').data('cart-quantity'));$('#previewModal').foundation('open')}))})</script>`,
    cart: (s) =>
      `${s.lines()}<button class="clear button" onclick="this.nextSibling.hidden=false">Add Coupon</button><input hidden placeholder="Enter your coupon code"><a class="button" href="/checkout" title="Click here to proceed to checkout">Check out</a>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form method="post" action="/api/storefront/customer"><label for="email">Email</label><input id="email" name="email" type="email"><button class="button">Continue</button></form><li><h2>Shipping</h2><li><h2>Billing</h2><li><h2>Payment</h2></ol><aside><h3>Order Summary</h3>${s.lines()}</aside>`,
    routes: (s) => ({
      "GET /remote/v1/cart/preview": () =>
        `<h2 data-cart-quantity="${s.shop.count}">Ok, ${s.shop.count} item was added to your cart. What's next?</h2>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a data-close class="button hollow">Continue Shopping</a> <a href="/cart.php">View or edit your cart</a>`,
      "POST /api/storefront/customer": () => s.shop.sent("contact", s.view("Shipping", s.fields())),
    }),
  }),
};
