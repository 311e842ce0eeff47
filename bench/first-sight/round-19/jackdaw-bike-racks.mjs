// Solidus on Turbo: a stream answers the add, and the cart form is a PATCH.
import { catalog, each, inputs, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product] a",
    "#add-to-cart-button",
    "#flash a",
    "#checkout-link",
    see("[name='order[email]']"),
  ],
  products: catalog(
    { "wall-perch": ["Wall Perch", 79], "floor-roost": ["Floor Roost", 129] },
    { options: { finish: ["Black", "Raw steel"] } },
  ),
  routes: storefront({
    name: "Jackdaw",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/products", add: "/cart_line_items", checkout: "/checkout/registration" },
    head: `<script type="module" src="/vendor/@hotwired/turbo/dist/turbo.es2017-esm.js"></script><meta name="turbo-prefetch" content="false">`,
    card: (p, s) =>
      `<div data-hook="product"><a href="${s.link(p)}">${picture(p, 260)}<br>${p.name}</a><p>${s.price(p.price)}</p></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<ul>${each(p.options.finish, (f, i) => `<li><label><input type="radio" name="finish" value="${f}" ${i ? "" : "checked"}> Finish: ${f}</label></li>`)}</ul><input type="number" name="quantity" value="1" min="1" aria-label="Quantity"><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button><div id="flash"></div>`,
      ),
    added: ({ shop }) =>
      status(
        200,
        `<turbo-stream action="update" target="count"><template>${shop.count}</template></turbo-stream><turbo-stream action="update" target="flash"><template>Nice choice. <a href="/cart">Review your cart</a></template></turbo-stream>`,
        "text/vnd.turbo-stream.html",
      ),
    cart: (s) =>
      `<form id="update-cart" method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button name="update">Update</button> <button id="checkout-link" name="checkout" value="1">Checkout</button></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><input name="login" placeholder="Email"><input type="password" name="password" placeholder="Password"><button>Login</button></form><form method="post" action="/checkout/guest"><h2>Checkout as a Guest</h2>${inputs("wrapped", { "order[email]": "Email" })}<button>Continue</button></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout/guest": () => s.shop.sent("guest e-mail", redirect("/checkout/address")),
      "GET /checkout/address": () =>
        s.view(
          "Address",
          `<form method="post" action="${s.paths.checkout}" data-turbo="false">${s.fields()}<button>Place Order</button></form>`,
        ),
    }),
  }),
};
