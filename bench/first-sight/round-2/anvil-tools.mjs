// Foundation: departments in a dropdown menu, a warranty that must be answered, and a reveal that previews the cart.
import { catalog, each, hover, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    hover("#departments"),
    "text=Hand Planes",
    "article a",
    "text=No thanks",
    "#form-action-addToCart",
    "#preview >> text=Check out",
    see("#email"),
  ],
  products: [
    ...catalog(
      { "no-4": ["No. 4 Smoothing Plane", 149], block: ["Low-Angle Block Plane", 89] },
      { options: { honing: ["Hone the blade for me", "No thanks"] } },
    ),
  ],
  routes: storefront({
    name: "Anvil Tool Supply",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    paths: { list: "/hand-planes/", product: "/tools/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    header: (s) =>
      `<header class="top-bar"><a href="/">ANVIL</a><ul class="dropdown menu" data-dropdown-menu><li><a id="departments" href="#">Departments</a><ul class="menu vertical"><li><a href="/hand-planes/">Hand Planes</a><li><a href="/info/about">Classes</a></ul><li><a href="/info/delivery">Gift Certificates</a><li><a href="/cart.php">Cart <span class="badge">${s.shop.count}</span></a></ul></header>`,
    home: () => `<div class="callout large"><h1>Tools for a lifetime</h1><p>Free ground shipping over $99.</p></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset><legend>Free honing: <small>Required</small></legend>${each(p.options.honing, (v, i) => `<input type="radio" required name="honing" id="h${i}" value="${v}"><label for="h${i}">${v}</label>`)}</fieldset><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"> <a class="button hollow" href="#">Add to Wish List</a>`,
      ),
    added: (s) =>
      `<h2>Ok, ${s.shop.count} item was added to your cart. What’s next?</h2>${s.lines()}<a class="button" href="/checkout">Check out</a> <button class="button hollow" data-close>Continue Shopping</button> <a href="/cart.php">View or edit your cart</a>`,
    end: () =>
      `<div class="reveal" id="preview" data-reveal></div><script>$(document).foundation();$("#buy").on("submit",function(e){e.preventDefault();const b=$("#form-action-addToCart").val("Adding to cart…").prop("disabled",true);$.post(this.action,$(this).serialize(),h=>{b.val("Add to Cart").prop("disabled",false);$("#preview").html(h).foundation("open")})})</script>`,
    checkout: (s) =>
      `<div class="grid"><ol><li><h2>Customer</h2><label for="email">Email</label><input id="email" type="email"><label><input type="checkbox"> Subscribe to our newsletter.</label><button class="button">Continue</button><p>Already have an account? <a href="#">Sign in now</a></p><li><h2>Shipping</h2><li><h2>Billing</h2><li><h2>Payment</h2></ol><aside><h3>Order Summary</h3>${s.lines()}</aside></div>`,
  }),
};
