import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    canvas: ["Canvas Swag Pillow", 39.95],
    down: ["Down Camp Pillow", 64.95],
    slip: ["Flannel Pillow Slip", 17.95],
  }),
  solution: ["article h3", "#form-action-addToCart", "#previewModal a.button", see("#email")],
  routes: storefront({
    name: "Redgum Outdoors",
    locale: "en-AU",
    currency: "AUD",
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      script("cookieconsent/build/cookieconsent.min.js"),
    paths: { cart: "/cart.php" },
    structured: true,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label>Quantity: <input type="tel" name="quantity" value="1"></label><label><input type="checkbox" name="gift"> This is a gift</label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
      ),
    added: (site) =>
      `<h2>Ok, ${site.shop.count} item was added to your cart. What's next?</h2>${site.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a href="/cart.php">View or edit your cart</a>`,
    end: () =>
      `<div class="reveal" id="previewModal" data-reveal><div class="content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();cookieconsent.initialise({palette:{popup:{background:"#243"},button:{background:"#fc3"}},content:{href:"/info/about"},onStatusChange:function(){fetch("/_answered/cookies")}});$("#buy").on("submit",function(e){e.preventDefault();$.post("/cart/add",$(this).serialize(),function(html){$("#previewModal .content").html(html);$("#count").text($("#previewModal tr").length);$("#previewModal").foundation("open")})})</script>`,
    checkout: (site) =>
      `<div class="grid"><form method="post"><h2>1 Customer</h2><label for="email">Email</label><input id="email" type="email" name="email" required><label><input type="checkbox" name="news"> Subscribe to our newsletter.</label><button class="button">Continue</button><h2>2 Shipping</h2><h2>3 Billing</h2><h2>4 Payment</h2></form><aside><h3>Order Summary</h3>${site.lines()}</aside></div>`,
  }),
};
