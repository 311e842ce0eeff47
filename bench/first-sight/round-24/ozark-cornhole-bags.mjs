import { catalog, each, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pro: ["Pro Stick-Slick Bags", 44.99], corn: ["Corn-Filled Bags", 24.99], tote: ["Bag Tote", 15] },
    { options: { color: ["Red", "Royal", "Black"] } },
  ),
  solution: [
    "text=Choose Options",
    "label[title=Royal]",
    "#form-action-addToCart",
    "#previewModal >> text=Proceed to checkout",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Ozark Yard Games",
    locale: "en-US",
    currency: "USD",
    paths: { cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    css: ".swatch{display:inline-block;width:34px;height:34px;margin:4px;cursor:pointer}input:checked+.swatch{outline:3px solid orange}",
    card: (p, s) =>
      `<article class="card" style="width:222px">${picture(p)}<h5>${p.name}</h5>${s.price(p.price)}<a class="button" href="${s.link(p)}">Choose Options</a></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Color: <small>Required</small></p>${each(p.options.color, (v, i) => `<input class="sr-only" type="radio" required name="color" id="attr_${i}" value="${v}"><label class="swatch" for="attr_${i}" title="${v}" style="background:${["#b22", "#24b", "#111"][i]}"></label>`)}<p><input id="form-action-addToCart" type="submit" class="button" value="Add to Cart"></p>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<div class="reveal" id="previewModal" data-reveal><h3>Ok, 1 item was added to your cart. What’s next?</h3><div id="preview"></div><a class="button expanded" href="/checkout">Proceed to checkout</a><a class="button hollow expanded" href="/cart.php">View or edit your cart</a><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();$("#buy").on("submit",function(e){e.preventDefault();$.post(this.action,$(this).serialize(),function(h){$("#preview").html(h);$("#previewModal").foundation("open")})})</script>`,
    checkout: (s) =>
      `<h2>Customer</h2><form method="post" action="/checkout/customer">${inputs("labelled", { email: "Email" })}<button class="button">Continue</button></form><h2>Shipping</h2><h2>Billing</h2><h2>Payment</h2>${s.lines()}`,
  }),
};
