// A Cornerstone-like BigCommerce theme with a Foundation preview modal; checkout opens on an e-mail step.
import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card-title a",
    "label:has-text('16 kg')",
    "#form-action-addToCart",
    "#previewModal a:has-text('Proceed')",
    see("#checkout-customer-continue"),
  ],
  products: catalog(
    { "cast-iron-kettlebell": ["Cast Iron Kettlebell", 54], "competition-kettlebell": ["Competition Kettlebell", 89] },
    { options: { "attribute[114]": ["12 kg", "16 kg", "24 kg"] } },
  ),
  routes: storefront({
    name: "Gritstone Strength",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/kettlebells/", product: "/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    css: ".form-option{display:inline-block!important;border:1px solid #999;padding:6px 14px}.form-radio:checked+label{outline:2px solid}",
    header: (s) =>
      `<header class="top-bar"><a href="/">GRITSTONE</a><ul class="menu navPages-list"><li><a href="/kettlebells/">Kettlebells</a></li><li><a href="/info/delivery">Shipping &amp; Returns</a></li></ul><a class="navUser-action" href="/cart.php">Cart <span class="countPill">${s.shop.count}</span></a></header>`,
    card: (p, s) =>
      `<article class="card" style="width:240px"><figure>${picture(p)}</figure><div class="card-section"><h4 class="card-title"><a href="${s.link(p)}">${p.name}</a></h4><p>${s.price(p.price)}</p><a class="button small" href="${s.link(p)}">Choose Options</a></div></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div role="radiogroup" data-product-attribute="set-rectangle" aria-labelledby="weight"><p id="weight">Weight: <small>(Required)</small></p>${each(p.options["attribute[114]"], (v, i) => `<input class="form-radio sr-only" type="radio" id="attribute_rectangle__114_${i}" name="attribute[114]" value="${v}" required><label class="form-option" for="attribute_rectangle__114_${i}">${v}</label>`)}</div><p><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"></p>`,
        "data-cart-item-add",
      ),
    added: (s) =>
      `<h3>Ok, ${s.shop.count} item was added to your cart. What's next?</h3>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
    end: () =>
      `<div id="previewModal" class="reveal large" data-reveal></div><script>$(document).foundation();$("[data-cart-item-add]").on("submit",function(e){e.preventDefault();$.post(this.action,$(this).serialize(),function(html){$("#previewModal").html(html).foundation("open");$(".countPill").text((i,n)=>+n+1)})})</script>`,
    checkout: (s) =>
      `<ol class="checkout-steps"><li><h2>Customer</h2><form method="post" action="/checkout/customer"><label for="email">Email</label><input id="email" type="email" name="email" required><button id="checkout-customer-continue" class="button">Continue</button></form></li><li><h2>Shipping</h2></li><li><h2>Payment</h2></li></ol><aside><h3>Order Summary</h3>${s.lines()}</aside>`,
    routes: (s) => ({
      "POST /checkout/customer": () =>
        s.view(
          "Shipping",
          `<form method="post" action="/checkout">${s.fields()}<button class="button">Place Order</button></form>`,
        ),
    }),
  }),
};
