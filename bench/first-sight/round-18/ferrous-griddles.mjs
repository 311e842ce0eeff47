// Solidus on Turbo: the cart form is patched to reach the checkout.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-card a", "#add-to-cart-button", "#checkout-link", see("#guest_email")],
  products: catalog({ "round-griddle": ["Round Griddle", 85], "double-burner": ["Double Burner Griddle", 160] }),
  routes: storefront({
    name: "Ferrous",
    locale: "en-US",
    currency: "USD",
    head: `<script type="module" src="/vendor/@hotwired/turbo/dist/turbo.es2017-esm.js"></script>`,
    paths: { list: "/t/categories/griddles", add: "/cart_line_items", checkout: "/checkout/registration" },
    card: (p, s) =>
      `<div class="product-card" itemscope itemtype="https://schema.org/Product"><a href="${s.link(p)}">${picture(p, 280)}<h2 itemprop="name">${p.name}</h2></a>${s.price(p.price)}</div>`,
    buy: (p, s) =>
      `<turbo-frame id="cart_form" target="_top">${s.addForm(p, `<input type="hidden" name="authenticity_token" value="k9Tq"><input type="number" name="quantity" value="1" min="1" aria-label="Quantity"><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button>`)}</turbo-frame>`,
    cart: (s) =>
      `<form id="update-cart" action="/cart" method="post"><input type="hidden" name="_method" value="patch">${s.lines()}<button name="update">Update</button> <button name="checkout" id="checkout-link">Checkout</button></form>`,
    checkout: () =>
      `<h1>Registration</h1><div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><input type="email" name="spree_user[email]" placeholder="Email"><input type="password" name="spree_user[password]" placeholder="Password"><button>Login</button></form><form method="post"><h2>Checkout as a Guest</h2><label for="guest_email">Email</label><input type="email" id="guest_email" name="order[email]" required><button>Continue</button></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect("checkout" in data ? s.paths.checkout : "/cart"),
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout/registration": () => redirect("/checkout/address"),
      "GET /checkout/address": () => s.shop.checkout(s.view("Address", `<h1>Billing Address</h1>${s.fields()}`)),
    }),
  }),
};
