// A Solidus-like Rails shop on Turbo, with a registration step that takes a guest's e-mail address.
import { catalog, each, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-card a", "#add-to-cart-button", "#checkout-link", see("#order_email")],
  products: catalog(
    { "stripe-towel": ["Cabana Stripe Towel", 54], "waffle-towel": ["Waffle Surf Towel", 62] },
    { options: { variant_id: ["Coral", "Navy"] } },
  ),
  routes: storefront({
    name: "Saltgrass",
    locale: "en-AU",
    currency: "AUD",
    paths: { list: "/t/categories/towels", add: "/cart_line_items", checkout: "/checkout/registration" },
    head: `${script("@hotwired/turbo/dist/turbo.es2017-umd.js")}<meta name="csrf-token" content="x9Vd">`,
    header: (s) =>
      `<header><a href="/">saltgrass</a><a href="/t/categories/towels">Towels</a><div id="link-to-cart"><a href="/cart" title="Cart"><svg width="22" height="22"><path d="M2 6h18v15H2z"/></svg>${s.shop.count || ""}</a></div></header>`,
    card: (p, s) =>
      `<section class="product-card" itemscope itemtype="http://schema.org/Product"><a href="${s.link(p)}">${picture(p)}<span itemprop="name">${p.name}</span></a><p>${s.price(p.price)}</p></section>`,
    buy: (p, s) =>
      `<turbo-frame id="cart_form" target="_top">${s.addForm(p, `<ul>${each(p.options.variant_id, (v, i) => `<li><label><input type="radio" name="variant_id" value="${v}" ${i ? "" : "checked"}> Colour: ${v}</label></li>`)}</ul><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button>`)}</turbo-frame>`,
    cart: (s) =>
      `<form id="update-cart" method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button id="update-button">Update</button> <button id="checkout-link" name="checkout" value="1">Checkout</button></form>`,
    checkout: () =>
      `<h1>Registration</h1><div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><input type="email" name="spree_user[email]" placeholder="Email"><input type="password" placeholder="Password"><button>Login</button></form><form id="checkout_form_registration" action="/checkout/address"><h2>Checkout as a Guest</h2><label>Email <input id="order_email" type="email" name="order[email]" required></label><button>Continue</button></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "GET /checkout/address": () =>
        s.shop.checkout(
          s.view(
            "Address",
            `<form method="post" action="${s.paths.checkout}" data-turbo="false">${s.fields()}<button>Place Order</button></form>`,
          ),
        ),
    }),
  }),
};
