// Solidus with Turbo: the checkout opens with a choice between signing in and a guest's e-mail address.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-card a", "#add-to-cart-button", "#checkout-link", see("#order_email")],
  products: catalog({
    "walnut-board": ["Walnut Three-Track Board", 74],
    "travel-board": ["Folding Travel Board", 38],
    pegs: ["Brass Pegs", 14],
  }),
  routes: storefront({
    name: "Stoneham Cribbage",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/t/categories/boards", add: "/cart_line_items", checkout: "/checkout/registration" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    cartLink: () => `<turbo-frame id="link_to_cart" src="/cart_link" target="_top"></turbo-frame>`,
    card: (p, s) =>
      `<div class="product-card" itemscope itemtype="https://schema.org/Product"><a href="${s.link(p)}?taxon_id=3">${picture(p)}<span itemprop="name">${p.name}</span></a><br>${s.price(p.price)}</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="authenticity_token" value="pQ7w"><input type="number" name="quantity" value="1" min="1" aria-label="Quantity"> <button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button>`,
      ),
    cart: (s) =>
      `<form method="post" id="update-cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button name="empty">Empty Cart</button> <button name="update">Update</button> <button id="checkout-link" name="checkout">Checkout</button></form>`,
    checkout: () =>
      `<h1>Registration</h1><div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><input name="spree_user[email]" placeholder="Email"><input type="password" placeholder="Password"><button>Login</button></form><form method="post"><h2>Checkout as a Guest</h2><label for="order_email">Email</label> <input id="order_email" type="email" name="order[email]" required><button>Continue</button></form></div>`,
    routes: (s) => ({
      "GET /cart_link": () =>
        `<turbo-frame id="link_to_cart"><a href="/cart">Cart: ${s.shop.count ? `(${s.shop.count}) ${s.price(s.shop.total)}` : "(Empty)"}</a></turbo-frame>`,
      "POST /cart": ({ data }) => {
        if ("empty" in data) s.shop.setQuantity(0, 0);
        return redirect("checkout" in data ? s.paths.checkout : "/cart");
      },
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout/registration": () => redirect("/checkout/address"),
      "GET /checkout/address": () =>
        s.view("Address", `<form method="post">${s.fields()}<button>Place Order</button></form>`),
      "POST /checkout/address": () => s.order(),
    }),
  }),
};
