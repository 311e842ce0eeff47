import { catalog, optionTags, pick, script, see, storefront, stylesheet } from "../kit/index.ts";

/** A Foundation reveal offers a care kit before the checkout. */
export default {
  expected: "works",
  products: [
    ...catalog(
      { "yard-whip": ["Redhide Yard Whip", 165], "station-whip": ["Station Whip, 6 plait", 240] },
      { options: { length: ["5 ft", "6 ft", "7 ft"] } },
    ),
    { id: "dressing", name: "Leather Dressing", price: 19, extra: true },
  ],
  solution: [
    ".cc-dismiss",
    "article a",
    pick("#length", "6 ft"),
    "#form-action-addToCart",
    "#previewModal a.button",
    see("#email"),
  ],
  routes: storefront({
    name: "Saltbush Plaiting",
    locale: "en-AU",
    currency: "AUD",
    paths: { cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      script("cookieconsent/build/cookieconsent.min.js"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="length">Length: <small>Required</small></label><select id="length" name="length" required><option value="">Choose Options</option>${optionTags(p.options.length)}</select><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
      ),
    added: (s) =>
      `<h3>Ok, ${s.shop.count} item was added to your cart. What’s next?</h3>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a href="/cart.php">View or edit your cart</a><hr><form class="upsell"><input type="hidden" name="id" value="dressing">Keep it supple: Leather Dressing, $19.00 <button class="button hollow">Add to Cart</button></form>`,
    end: () =>
      `<div class="reveal" id="previewModal" data-reveal><div class="content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation().on("submit","#buy,.upsell",function(e){e.preventDefault();$.post("/cart/add",$(this).serialize(),function(h){$("#previewModal .content").html(h);$("#previewModal").foundation("open")})});cookieconsent.initialise({palette:{popup:{background:"#222"},button:{background:"#eb3"}},content:{href:"/info/about"},onStatusChange:function(){fetch("/_answered/cookies")}})</script>`,
    checkout: (s) =>
      `<div class="grid"><form method="post"><h2>1 Customer</h2><label for="email">Email</label><input id="email" type="email" name="email"><button class="button">Continue</button><h2>2 Shipping</h2><h2>3 Billing</h2><h2>4 Payment</h2></form><aside>${s.lines()}</aside></div>`,
  }),
};
