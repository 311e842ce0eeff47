import { catalog, inputs, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "14-hook": ["14-Hook Darning Loom", 26],
    "28-hook": ["28-Hook Darning Loom", 39],
    mushroom: ["Beech Mushroom", 12],
  }),
  solution: ["text=Browse the workbox", "article a", "#buy button", "#checkout-link", see("text=Continue as a guest")],
  routes: storefront({
    name: "Pennywhistle Mending",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/t/categories/tools", add: "/cart_line_items", checkout: "/checkout/registration" },
    words: { add: "Add to basket", cart: "Basket" },
    head: `<script type="module" src="/vendor/@hotwired/turbo/dist/turbo.es2017-esm.js"></script>`,
    home: () =>
      `<h1>Wear it another winter</h1><p>Small tools for visible mending.</p><p><a href="/t/categories/tools">Browse the workbox</a></p><h2>From the journal</h2><a href="/info/about">Why we started darning</a>`,
    cart: (s) =>
      `<form method="post" action="/cart">${s.lines()}<input name="quantity" type="number" value="${s.shop.lines[0].quantity}" aria-label="Quantity"> <button name="update" value="1">Update</button> <button id="checkout-link" name="checkout" value="1">Checkout</button></form><form method="post" action="/cart/empty"><button>Empty basket</button></form>`,
    checkout: () =>
      `<h1>Checkout</h1><div class="grid"><form method="post" action="/login"><h2>Returning customer</h2><p><input type="email" name="login" placeholder="Email"></p><p><input type="password" name="password" placeholder="Password"></p><button>Log in</button></form><form method="post" action="/checkout/guest"><h2>Continue as a guest</h2>${inputs("wrapped", { "order[email]": "Email" })}<button>Continue</button></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => {
        s.shop.setQuantity(0, data.quantity);
        return redirect(data.checkout ? s.paths.checkout : "/cart");
      },
      "POST /cart/empty": () => {
        s.shop.setQuantity(0, 0);
        return redirect("/cart");
      },
      "POST /login": () => s.shop.sent("sign-in", redirect(s.paths.checkout)),
      "POST /checkout/guest": () => s.shop.sent("details", redirect(s.paths.checkout)),
    }),
  }),
};
