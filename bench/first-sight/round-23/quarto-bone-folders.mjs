// A Solidus-style Rails shop on Turbo. The guest gives an e-mail address beside the sign-in form.
import { catalog, each, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-card a", "#add-to-cart-button", "#checkout-link", see("#order_email")],
  products: catalog({
    "pointed-folder": ["Pointed Bone Folder", 9.5],
    "ptfe-folder": ["PTFE Folder", 21],
    "piercing-awl": ["Piercing Awl", 7],
  }),
  routes: storefront({
    name: "Quarto Bindery Supply",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/t/categories/tools", add: "/cart_line_items", checkout: "/checkout_session/new" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    card: (p, s) =>
      `<div class="product-card" itemscope itemtype="https://schema.org/Product"><a href="${s.link(p)}?taxon_id=4" itemprop="url">${picture(p)}<span itemprop="name">${p.name}</span></a><p>${s.price(p.price)}</p></div>`,
    buy: (p) =>
      `<form action="/cart_line_items" method="post"><input type="hidden" name="authenticity_token" value="n4Jq"><input type="hidden" name="variant_id" value="${p.id}"><input type="number" name="quantity" value="1" min="1" aria-label="Quantity"> <button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button></form>`,
    cart: (s) =>
      `<form id="update-cart" action="/cart" method="post"><input type="hidden" name="_method" value="patch">${each(s.shop.lines, (l, i) => `<article class="cart-item">${l.name} <input type="number" name="order[line_items_attributes][${i}][quantity]" value="${l.quantity}" aria-label="Quantity"> ${s.price(l.price)}</article>`)}<p>Total: ${s.price(s.shop.total)}</p><button name="update">Update</button> <button id="checkout-link" name="checkout" value="1">Checkout</button></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Login as Existing Customer</h2><input name="spree_user[email]" type="email" placeholder="Email"> <input name="spree_user[password]" type="password" placeholder="Password"> <button>Login</button></form><form method="post" action="/checkout_guest_session"><h2>Checkout as a Guest</h2><label for="order_email">Email</label> <input id="order_email" type="email" name="order[email]" required> <button>Continue</button></form></div>`,
    routes: (s) => ({
      "POST /cart_line_items": ({ data }) => {
        s.shop.add(data.variant_id, {}, data.quantity);
        return redirect("/cart");
      },
      "POST /cart": ({ data }) => {
        s.shop.setQuantity(0, data["order[line_items_attributes][0][quantity]"]);
        return redirect(data.checkout ? s.paths.checkout : "/cart");
      },
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout_guest_session": () => s.shop.sent("checkout-email", redirect("/checkout/address")),
      "GET /checkout/address": () =>
        s.view(
          "Address",
          `<form method="post" action="${s.paths.checkout}">${s.fields()}<button>Place Order</button></form>`,
        ),
    }),
  }),
};
