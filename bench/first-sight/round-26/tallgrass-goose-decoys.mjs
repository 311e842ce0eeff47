import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    shells: ["Honker Shells, 6 pack", 129],
    socks: ["Snow Windsocks, 12 pack", 74],
    flag: ["Landing Flag", 24],
  }),
  solution: ["h3", "#form-action-addToCart", "#preview >> text=Proceed to checkout", see("#email")],
  routes: storefront({
    name: "Tallgrass Decoy Co.",
    locale: "en-US",
    currency: "USD",
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js") +
      APP,
    paths: { list: "/decoys/", product: "/decoys/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    buy: (product, site) =>
      `<dl><dt>SKU:</dt><dd>TG-${product.id}</dd></dl>${site.addForm(product, `<label>Quantity: <input type="tel" name="quantity" value="1"></label><input id="form-action-addToCart" class="button" type="submit" value="Add to Cart">`)}<a class="button hollow" href="/info/about">Dealer pricing</a>`,
    added: (site) => ({
      count: site.shop.count,
      html: `<h2>That’s in your cart. What’s next?</h2>${site.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
    }),
    end: () =>
      `<div class="reveal large" id="preview" data-reveal><div id="preview-body"></div><button class="close-button" data-close aria-label="Close">×</button></div>`,
    checkout: (site) =>
      `<div class="grid"><ol><li><h2>Customer</h2><form method="post" action="/checkout/customer"><label>Email <input id="email" name="email" type="email"></label><label><input type="checkbox" name="subscribe"> Subscribe to our newsletter.</label><button class="button">Continue</button></form></li><li><h2>Shipping</h2></li><li><h2>Billing</h2></li><li><h2>Payment</h2></li></ol><aside><h3>Order Summary</h3>${site.lines()}</aside></div>`,
    routes: (site) => ({ "POST /checkout/customer": () => site.shop.sent("details", redirect("/checkout")) }),
  }),
};
