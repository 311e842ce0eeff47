import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "loom-14": ["14-hook Darning Loom", 26],
    "loom-28": ["28-hook Darning Loom", 38],
    mushroom: ["Beech Darning Mushroom", 12],
  }),
  solution: ["text=Browse the workshop", "article a", "#buy button", "#checkout-link", see("#order_email")],
  routes: storefront({
    name: "Saltaire Mending Co.",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket", add: "Add to basket" },
    head: `<script type="module" src="/vendor/@hotwired/turbo/dist/turbo.es2017-esm.js"></script>`,
    paths: { list: "/t/tools", add: "/line_items", checkout: "/checkout/registration" },
    home: () =>
      `<h1>Mend it visibly</h1><p>Small tools from a Yorkshire mill loft.</p><a href="/t/tools">Browse the workshop</a>`,
    cart: (s) =>
      `<form method="post" action="/cart"><turbo-frame id="line_items">${s.lines()}</turbo-frame><button name="update" value="1">Update</button> <button id="checkout-link" name="checkout" value="1" data-turbo-submits-with="One moment…">Checkout</button></form>`,
    checkout: (s) =>
      `<h1>Checkout as a guest</h1><form method="post" action="/checkout/address" data-turbo="false"><label for="order_email">Email</label> <input id="order_email" type="email" name="order[email]" required> <button>Continue</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
      "POST /checkout/address": () =>
        s.view(
          "Address",
          `<form method="post" action="${s.paths.checkout}">${s.fields()}<button>Place order</button></form>`,
        ),
    }),
  }),
};
