import { catalog, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    { id: "heirloom-tin", name: "Heirloom Brass Masala Tin", price: 120, soldOut: true },
    ...catalog({ "everyday-tin": ["Everyday Masala Tin", 38], "travel-tin": ["Travel Masala Tin", 22] }),
  ],
  solution: ["article a:has-text('Everyday')", "#buy button", "#slideover a", see("#order_email")],
  routes: storefront({
    name: "Cardamom Row",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/t/kitchen", add: "/line_items", checkout: "/checkout/k8Zq/address" },
    head: `${script("@hotwired/turbo/dist/turbo.es2017-umd.js")}<meta name="turbo-prefetch" content="false">`,
    css: "#slideover:not(:empty){position:fixed;inset:0 0 0 auto;width:340px;background:#fff;padding:24px;box-shadow:0 0 0 100vw #0005}",
    buy: (p, s) =>
      p.soldOut
        ? `<button disabled>Sold out</button><form method="post" action="/newsletter"><p><input type="email" name="email" placeholder="Email address"> <button>Notify me</button></p></form>`
        : s.addForm(p, "<button>Add To Cart</button>"),
    added: (s) =>
      status(
        200,
        `<turbo-stream action="update" target="count"><template>${s.shop.count}</template></turbo-stream><turbo-stream action="update" target="slideover"><template><button aria-label="Close sidebar" onclick="this.parentNode.replaceChildren()">×</button><h2>Cart</h2>${s.lines()}<a href="${s.paths.checkout}">Checkout</a></template></turbo-stream>`,
        "text/vnd.turbo-stream.html",
      ),
    checkout: (s) =>
      `<p>Cart › <b>Contact</b> › Delivery › Payment</p><h1>Contact information</h1><form method="post"><label for="order_email">Email</label> <input id="order_email" type="email" name="order[email]" required> <button>Save and Continue</button></form>${s.lines()}`,
    end: () => `<div id="slideover"></div>`,
  }),
};
