// A Solidus-like shop on Turbo, where a guest gives an e-mail address beside the sign-in form.
import { catalog, each, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-card a", "label:has-text('UK 6')", "#add-to-cart-button", "#checkout-link", see("#order_email")],
  products: catalog(
    { "estuary-boot": ["Estuary Boot", 85], "garden-clog": ["Garden Clog", 40] },
    { options: { variant_id: ["UK 5", "UK 6", "UK 7"] }, soldOut: ["UK 5"] },
  ),
  routes: storefront({
    name: "Mudlark",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/t/categories/boots", add: "/cart_line_items", checkout: "/checkout/registration" },
    head: `${script("@hotwired/turbo/dist/turbo.es2017-umd.js")}<meta name="turbo-prefetch" content="false">`,
    cartLink: (s) =>
      `<div id="link-to-cart"><a class="cart-info" href="/cart">Cart: (${s.shop.count || "Empty"})</a></div>`,
    home: (s) =>
      `<h1>Made for low tide</h1><turbo-frame id="featured" src="/featured" target="_top"><a href="${s.paths.list}">Browse boots</a></turbo-frame>`,
    card: (p, s) =>
      `<div class="product-card" itemscope itemtype="https://schema.org/Product"><a href="${s.link(p)}">${picture(p)}<span itemprop="name">${p.name}</span></a><div>${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<h2>Variants</h2><ul id="product-variants">${each(p.options.variant_id, (v, i) => `<li><label><input type="radio" name="variant_id" value="${v}" required${i ? "" : " disabled"}> Size: ${v}${i ? "" : " (Out of Stock)"}</label></li>`)}</ul><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button>`,
      ),
    cart: (s) =>
      `<form id="update-cart" method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button id="update-button">Update</button> <button name="checkout" value="1" id="checkout-link">Checkout</button></form>`,
    checkout: () =>
      `<h1>Registration</h1><div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><p><input name="spree_user[email]" placeholder="Email"></p><p><input type="password" name="spree_user[password]" placeholder="Password"></p><button>Login</button></form><form method="post" action="/checkout/guest"><h2>Checkout as a Guest</h2><p><label>Email <input type="email" id="order_email" name="order[email]" required></label></p><button>Continue</button></form></div>`,
    routes: (s) => ({
      "GET /featured": () => `<turbo-frame id="featured">${s.grid()}</turbo-frame>`,
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout/guest": () => redirect("/checkout/address"),
      "GET /checkout/address": () =>
        s.shop.checkout(
          s.view(
            "Address",
            `<form method="post" action="${s.paths.checkout}">${s.fields()}<button>Place Order</button></form>`,
          ),
        ),
    }),
  }),
};
