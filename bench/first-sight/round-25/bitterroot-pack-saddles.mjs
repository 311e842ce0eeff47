import { catalog, inputs, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { mantie: ["Canvas Mantie", 74], "lash-cinch": ["Lash Cinch", 39], pannier: ["Soft Pannier", 159] },
    { options: { weight: ["15 oz", "18 oz"] } },
  ),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    pick("#weight", "18 oz"),
    "#form-action-addToCart",
    "#previewModal a.button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Bitterroot Pack Supply",
    locale: "en-US",
    currency: "USD",
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      script("cookieconsent/build/cookieconsent.min.js"),
    paths: { cart: "/cart.php" },
    structured: true,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="weight">Canvas weight: <small>Required</small></label><select id="weight" name="weight" required><option value="">Choose Options</option>${optionTags(p.options.weight)}</select><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
      ),
    added: (s) =>
      `<h3>Ok, 1 item was added to your cart. What’s next?</h3>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
    end: () =>
      `<div class="reveal" id="previewModal" data-reveal><div class="modal-content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();cookieconsent.initialise({palette:{popup:{background:"#332"},button:{background:"#eb5"}},showLink:false,onStatusChange:function(){fetch("/_answered/cookies")}});$("#buy").on("submit",function(e){e.preventDefault();$.post(this.action,$(this).serialize(),function(html){$(".modal-content").html(html);$("#previewModal").foundation("open")})})</script>`,
    checkout: (s) =>
      `<div class="grid"><div><h2>1 Customer</h2><form method="post">${inputs("labelled", { email: "Email" })}<label><input type="checkbox"> Subscribe to our newsletter.</label><button class="button">Continue</button></form><h2>2 Shipping</h2><h2>3 Billing</h2><h2>4 Payment</h2></div><aside><h3>Order Summary</h3>${s.lines()}</aside></div>`,
  }),
};
