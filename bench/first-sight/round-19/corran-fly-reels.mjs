// BigCommerce Cornerstone: a Foundation preview modal, and a checkout that opens with the e-mail step.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    "label:has-text('Left hand')",
    "#form-action-addToCart",
    "#previewModal >> text=Proceed to checkout",
    see("#checkout-customer-continue"),
  ],
  products: catalog(
    { "spey-large-arbor": ["Spey Large Arbor Reel", 289], "brook-click-pawl": ["Brook Click Pawl Reel", 139] },
    { options: { "attribute[112]": ["Left hand", "Right hand"] } },
  ),
  routes: storefront({
    name: "Corran Reels",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/shop-all/", product: "/:id/", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    card: (p, s) =>
      `<article class="card" style="width:240px"><figure class="card-figure">${picture(p)}</figure><h3 class="card-title"><a href="${s.link(p)}">${p.name}</a></h3><span class="price--withoutTax">${s.price(p.price)}</span></article>`,
    buy: (p) =>
      `<form data-cart-item-add method="post" action="/cart.php"><input type="hidden" name="action" value="add"><input type="hidden" name="product_id" value="${p.id}"><div role="radiogroup" aria-label="Retrieve">Retrieve: <small>(Required)</small><br>${each(p.options["attribute[112]"], (v, i) => `<input type="radio" required id="r${i}" name="attribute[112]" value="${v}"><label for="r${i}">${v}</label>`)}</div><label>Quantity: <input name="qty[]" type="tel" value="1"></label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"></form>`,
    end: () =>
      `<div id="previewModal" class="reveal" data-reveal><button class="close-button" data-close aria-label="Close">×</button><div class="modal-content"></div></div><script>$(document).foundation();$('[data-cart-item-add]').on('submit',async function(e){e.preventDefault();await fetch('/remote/v1/cart/add',{method:'POST',body:new FormData(this)});$('.modal-content').load('/remote/v1/cart/preview',()=>$('#previewModal').foundation('open'))})</script>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form onsubmit="event.preventDefault();ship.hidden=false"><label>Email <input type="email" name="email" required></label><button id="checkout-customer-continue" class="button">Continue</button></form></li><li><h2>Shipping</h2><form id="ship" method="post" hidden>${s.fields()}<button class="button">Place Order</button></form></li><li><h2>Payment</h2></li></ol><aside><h3>Order Summary</h3>${s.lines()}</aside>`,
    routes: (s) => ({
      "POST /remote/v1/cart/add": ({ data }) => ({
        data: s.shop.add(data.product_id, data, data["qty[]"])
          ? { cart_item: { id: "c81" } }
          : { error: "Invalid options" },
      }),
      "GET /remote/v1/cart/preview": () =>
        `<h3>Ok, ${s.shop.count} item is in your cart. What's next?</h3>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a class="button hollow" href="#" data-close>Continue Shopping</a> <a href="/cart.php">View or edit your cart</a>`,
    }),
  }),
};
