// A Solidus shop on Turbo, with Tom Select and a guest email step.
import {
  catalog,
  fill,
  inputs,
  optionTags,
  picture,
  redirect,
  script,
  see,
  storefront,
  stylesheet,
} from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-card a",
    ".ts-control",
    ".ts-dropdown .option:has-text('6 ft')",
    "#add-to-cart-button",
    "#checkout-link",
    fill("#order_email", "pat@example.com"),
    "input[value='Continue as guest']",
    see("[name=zipcode]"),
  ],
  products: catalog(
    { "rope-lead": ["Marine Rope Lead", 36], "slip-lead": ["Braided Slip Lead", 32] },
    { options: { variant: ["4 ft", "6 ft"] } },
  ),
  routes: storefront({
    name: "Harbor Hound",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/t/categories/leads", add: "/cart_line_items", checkout: "/checkout/address" },
    head: `${stylesheet("tom-select/dist/css/tom-select.css")}${script("tom-select/dist/js/tom-select.complete.min.js")}${script("@hotwired/turbo/dist/turbo.es2017-umd.js")}<meta name="turbo-cache-control" content="no-cache"><script>for (const name of ['turbo:load', 'turbo:render']) addEventListener(name, () => { const el = document.getElementById('variant'); if (el && !el.tomselect) new TomSelect(el, { controlInput: null }); })</script>`,
    card: (p, s) =>
      `<div class="product-card" itemscope itemtype="https://schema.org/Product"><a href="${s.link(p)}?taxon_id=4" itemprop="url">${picture(p)}<h2 itemprop="name">${p.name}</h2></a><span>${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="variant">Length</label><select id="variant" name="variant" required><option value="">Choose a length</option>${optionTags(p.options.variant)}</select><p><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button></p>`,
      ),
    cart: (s) =>
      `<form action="/cart" method="post" id="update-cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button id="update-button">Update</button> <button name="checkout" value="1" id="checkout-link">Checkout</button></form>`,
    checkout: (s) =>
      `<p class="progress-steps"><b>Address</b> › Delivery › Payment › Confirm</p><form method="post" data-turbo="false"><h1>Billing Address</h1>${inputs("labelled", { name: "Name", address1: "Street Address", city: "City", zipcode: "Zip" })}<button>Place Order</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? "/checkout_session/new" : "/cart"),
      "GET /checkout_session/new": () =>
        s.view(
          "Checkout",
          `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><p><input type="email" name="email" placeholder="Email"></p><p><input type="password" name="password" placeholder="Password"></p><input type="submit" value="Login"></form><form method="post" action="/checkout_guest_session"><h2>Checkout as a Guest</h2><p><label>Email (optional) <input type="email" id="order_email" name="order[email]"></label></p><input type="submit" value="Continue as guest"></form></div>`,
        ),
      "POST /login": () => s.shop.sent("sign-in", redirect("/checkout_session/new")),
      "POST /checkout_guest_session": () => redirect("/checkout/address"),
    }),
  }),
};
