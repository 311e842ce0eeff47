import { catalog, inputs, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    maple: ["Maple Recipe Box", 54],
    walnut: ["Walnut Recipe Box", 68],
    cards: ["Recipe Card Set", 14],
  }),
  solution: ["article a", "#buy button", "#checkout-link", see("#f-order_email")],
  routes: storefront({
    name: "Halden Goods",
    locale: "en-CA",
    currency: "CAD",
    head: `<script type="module" src="/vendor/@hotwired/turbo/dist/turbo.es2017-esm.js"></script>`,
    structured: true,
    cart: (s) =>
      `<form method="post" action="/cart">${s.lines()}<p><input name="coupon" placeholder="Coupon code"> <button name="update" value="1">Apply</button></p><button id="checkout-link" name="checkout" value="1" data-turbo-submits-with="One moment…">Checkout</button></form>`,
    checkout: () =>
      `<p>Cart › <b>Contact</b> › Delivery › Payment</p><div class="grid"><form method="post" action="/login"><h2>Returning customer</h2>${inputs("labelled", { login: "Email" })}<p><input type="password" name="password" aria-label="Password"></p><button>Log in</button></form><form method="post" action="/checkout/registration"><h2>Check out as a guest</h2>${inputs("labelled", { order_email: "Email" })}<p><button>Continue</button></p></form></div>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? "/checkout" : "/cart"),
      "POST /login": () => s.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
