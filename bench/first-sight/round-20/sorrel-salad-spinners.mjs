// Solidus with Turbo: the cart is a form, and a guest's e-mail sits beside the sign-in.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-card a", "#add-to-cart-button", "#checkout-link", see("#order_email")],
  products: catalog({ "steel-spinner": ["Steel Spinner", 48], "herb-spinner": ["Herb Spinner", 22] }),
  routes: storefront({
    name: "Sorrel Kitchen",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/t/categories/kitchen", add: "/cart_line_items", checkout: "/checkout_session/new" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    card: (p, s) =>
      `<section class="product-card" itemscope itemtype="https://schema.org/Product"><a href="${s.link(p)}?taxon_id=3">${picture(p)}<span itemprop="name">${p.name}</span></a><p>${s.price(p.price)}</p></section>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="authenticity_token" value="q8Zr"><input type="number" name="quantity" min="1" value="1" aria-label="Quantity"><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button>`,
      ),
    cart: (s) =>
      `<form id="update-cart" method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button name="update">Update</button> <button id="checkout-link" name="checkout" value="1">Checkout</button></form><form method="post" action="/cart/empty"><input type="submit" value="Empty Cart"></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><input type="email" name="spree_user[email]" placeholder="Email"><input type="password" name="spree_user[password]" placeholder="Password"><button>Login</button></form><form method="post" action="/checkout_guest_session"><h2>Checkout as a Guest</h2><label for="order_email">Email</label> <input id="order_email" type="email" name="order[email]" required><button>Continue</button></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
      "POST /cart/empty": () => {
        s.shop.lines.length = 0;
        return redirect("/cart");
      },
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout_guest_session": () => s.shop.sent("contact", redirect("/checkout/address")),
      "GET /checkout/address": () => s.view("Address", `<h1>Billing Address</h1>${s.fields()}`),
    }),
  }),
};
