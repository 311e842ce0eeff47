// Foundation, Australian: a required select, a quick view on each card, and a checkout that is drawn late.
import { catalog, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article h4 a", pick("#canvas", "Khaki"), "#form-action-addToCart", "text=Check out", see("#email")],
  products: catalog(
    { "dome-swag": ["Single Dome Swag", 289], "bivy-swag": ["Bivy Swag", 199] },
    { options: { canvas: ["Khaki", "Slate"] } },
  ),
  routes: storefront({
    name: "Swag & Billy",
    locale: "en-AU",
    currency: "AUD",
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    paths: { list: "/camping/", product: "/gear/:id/", add: "/cart.php", cart: "/cart.php" },
    card: (p, s) =>
      `<article>${picture(p)}<button class="button hollow" data-open="quick-${p.id}">Quick view</button><h4><a href="${s.link(p)}">${p.name}</a></h4>Was: <s>${s.price(p.price + 40)}</s> Now: ${s.price(p.price)}<div class="reveal" data-reveal id="quick-${p.id}"><h3>${p.name}</h3><a href="${s.link(p)}">View full details</a><button class="close-button" data-close aria-label="Close">×</button></div></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="canvas">Canvas: <small>Required</small></label><select id="canvas" name="canvas" required><option value="">Choose Options</option>${optionTags(p.options.canvas)}</select><label><input type="checkbox" name="bag"> Add a carry bag (+$29.00)</label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart"><p>or 4 interest-free payments of ${s.price(p.price / 4)}</p>`,
      ),
    end: () => "<script>$(document).foundation()</script>",
    cart: (s) =>
      `${s.lines()}<p>Shipping: <button>Add Info</button></p><p>Coupon Code: <button>Add Coupon</button></p><a class="button" href="/checkout" title="Click here to proceed to checkout">Check out</a>`,
    checkout: (s) =>
      `<div id="checkout-app">Loading…</div><template id="steps"><ol><li><h2>Customer</h2><form><label for="email">Email</label><input id="email" type="email" autocomplete="email"><label><input type="checkbox"> Subscribe to our newsletter.</label><button class="button">Continue</button><p>Already have an account? <a href="#">Sign in now</a></p></form></li><li><h2>Shipping</h2></li><li><h2>Payment</h2></li></ol>${s.lines()}</template><script>setTimeout(()=>$("#checkout-app").html(steps.innerHTML),2200)</script>`,
  }),
};
