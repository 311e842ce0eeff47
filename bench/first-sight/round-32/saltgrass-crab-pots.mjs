import { catalog, optionTags, pick, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "ring-net": ["Two-Ring Crab Net", 22.99],
      folding: ["Folding Crab Pot", 49.99],
      gauge: ["Harbor Box Trap", 31.5],
    },
    { options: { line: ["50 ft", "100 ft"] } },
  ),
  solution: [".cc-dismiss", "article a", pick("#line", "50 ft"), "#form-action-addToCart", "#previewModal a.primary"],
  routes: storefront({
    name: "Saltgrass Tackle",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/crabbing/", product: "/item/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      script("cookieconsent/build/cookieconsent.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="line">Line length: <small>Required</small></label><select id="line" name="line" required><option value="">Choose Options</option>${optionTags(p.options.line)}</select><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`)}<a href="/info/about" class="button hollow">Add to Wish List</a>`,
    added: (s) =>
      `<h2>Ok, ${s.shop.count} item was added to your cart. What's next?</h2>${s.lines()}<a class="button primary" href="/checkout">Proceed to checkout</a> <button class="button hollow" data-close>Continue Shopping</button> <a href="/cart.php">View or edit your cart</a>`,
    end: () =>
      `<div class="reveal large" id="previewModal" data-reveal></div><script>$(document).foundation();$("#buy").on("submit",function(e){e.preventDefault();$.post(this.action,$(this).serialize(),function(h){$("#previewModal").html(h).foundation("open")})});cookieconsent.initialise({palette:{popup:{background:"#123"},button:{background:"#fd4"}},content:{href:"/info/about"},onStatusChange:function(){fetch("/_answered/cookies")}})</script>`,
  }),
};
