// A Solidus-like Rails shop under Turbo; its registration step asks a guest for an e-mail address.
import { catalog, each, inputs, page, picture, redirect, script, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".product-card a", "#add-to-cart-button", "#checkout-link", see("#order_email")],
  products: catalog(
    { "oak-frame-board": ["Oak Frame Letter Board", 58], "mini-board": ["Mini Letter Board", 26] },
    { options: { felt: ["Charcoal", "Moss", "Blush"] } },
  ),
  routes: (shop) => {
    const layout = (title, content) =>
      page({
        title: `${title} - Loomis`,
        css: "",
        head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
        body: `<header><a href="/">Loomis</a><turbo-frame id="cart_link" src="/cart_link" target="_top"></turbo-frame></header><main id="content">${content}</main>`,
      });
    return {
      "GET /": () =>
        layout(
          "Boards",
          `<h1>Say it in felt</h1><ul class="grid">${each(shop.products, (p) => `<li class="product-card">${picture(p)}<a href="/products/${p.id}?taxon_id=3">${p.name}</a> $${p.price}.00</li>`)}</ul>`,
        ),
      "GET /cart_link": () =>
        `<turbo-frame id="cart_link"><a href="/cart">Cart: ${shop.count || "(Empty)"}</a></turbo-frame>`,
      "GET /products/:id": ({ product: p }) =>
        layout(
          p.name,
          `${picture(p, 340)}<h1>${p.name}</h1><form action="/cart_line_items" method="post"><input type="hidden" name="product_id" value="${p.id}"><fieldset><legend>Felt</legend>${each(p.options.felt, (v, i) => `<label><input type="radio" name="felt" value="${v}" ${i ? "" : "checked"}> ${v}</label>`)}</fieldset><p>$${p.price}.00</p><button id="add-to-cart-button" data-turbo-submits-with="Adding…">Add To Cart</button></form>`,
        ),
      "POST /cart_line_items": ({ data }) => redirect(shop.add(data.product_id, data) ? "/cart" : "/"),
      "GET /cart": () =>
        layout(
          "Cart",
          `<h1>Shopping Cart</h1>${shop.count ? `<form action="/cart" method="post"><input type="hidden" name="_method" value="patch">${each(shop.lines, (l, i) => `<p>${l.name}, ${l.variant} <input type="number" aria-label="Quantity" name="order[line_items_attributes][${i}][quantity]" value="${l.quantity}"> $${l.price}.00</p>`)}<button name="update">Update</button> <button id="checkout-link" name="checkout">Checkout</button></form>` : "Your cart is empty"}`,
        ),
      "POST /cart": ({ data }) => {
        for (let i = shop.lines.length - 1; i >= 0; i--)
          shop.setQuantity(i, data[`order[line_items_attributes][${i}][quantity]`]);
        return redirect("checkout" in data ? "/checkout/registration" : "/cart");
      },
      "GET /checkout/registration": () =>
        shop.count
          ? shop.checkout(
              layout(
                "Registration",
                `<div class="grid"><form action="/login" method="post"><h2>Login as Existing Customer</h2><input type="email" name="spree_user[email]" placeholder="Email"><input type="password" name="spree_user[password]" placeholder="Password"><button>Login</button></form><form method="post"><h2>Checkout as a Guest</h2><label for="order_email">Email</label> <input type="email" id="order_email" name="order[email]" required><button>Continue</button></form></div>`,
              ),
            )
          : redirect("/cart"),
      "POST /login": () => shop.sent("sign-in", redirect("/checkout/registration")),
      "POST /checkout/registration": () => redirect("/checkout/address"),
      "GET /checkout/address": () =>
        shop.count
          ? shop.checkout(
              layout(
                "Address",
                `<form method="post" data-turbo="false">${inputs("labelled", { name: "Name", address1: "Street Address", zipcode: "Zip" })}<button>Place Order</button></form>`,
              ),
            )
          : redirect("/cart"),
      "POST /checkout/address": () => shop.order(layout("Thanks", "Your order has been processed")),
    };
  },
};
