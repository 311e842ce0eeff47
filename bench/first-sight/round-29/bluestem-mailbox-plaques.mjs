import { APP, catalog, each, fill, inputs, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "arch-plaque": ["Arched Address Plaque", 79],
      "oval-plaque": ["Oval Address Plaque", 69],
      "lawn-marker": ["Lawn Marker", 94],
    },
    { options: { finish: ["Bronze", "Pewter"], line1: [] } },
  ),
  solution: [
    "article a",
    "label:has-text('Pewter')",
    fill("#line1", "214"),
    "#form-action-addToCart",
    "#previewModal a.button",
    see("[name=email][id]"),
  ],
  routes: storefront({
    name: "Bluestem Foundry",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Finish: <small>Required</small></p>${each(product.options.finish, (value) => `<input type="radio" id="finish-${value}" name="finish" value="${value}" required><label for="finish-${value}">${value}</label>`)}<label for="line1">Text for line 1 (up to 12 characters): <small>Required</small></label><input type="text" id="line1" name="line1" maxlength="12" required><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`,
      ),
    added: (site) => ({ count: site.shop.count, html: site.lines() }),
    end: () =>
      `<div id="previewModal" class="reveal" data-reveal><h2>Ok, that’s in your cart. What’s next?</h2><div id="preview"></div><a class="button" href="/checkout">Proceed to checkout</a> <a href="/cart.php">View or edit your cart</a><button class="close-button" data-close aria-label="Close">×</button></div>`,
    checkout: (site) =>
      `<div class="grid"><div><h2>1 Customer</h2><form method="post">${inputs("labelled", { email: "Email" })}<button class="button">Continue</button></form><h2>2 Shipping</h2><h2>3 Billing</h2><h2>4 Payment</h2></div><aside><h3>Order Summary</h3>${site.lines()}</aside></div>`,
  }),
};
