import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "fine-riddle": ["Fine Beech Riddle", 27],
    "coarse-riddle": ["Coarse Beech Riddle", 29],
    "sieve-set": ["Seed Sieve Set", 44],
  }),
  solution: ["main a", "article a", "#buy button", "#checkout-link", see("#order_email")],
  routes: storefront({
    name: "Thistledown",
    locale: "en-GB",
    currency: "GBP",
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    words: { cart: "Basket", add: "Add to basket" },
    paths: { list: "/t/categories/potting", checkout: "/checkout/registration" },
    home: () =>
      `<h1>Tools for the potting bench</h1><p>Steam-bent in Shropshire since 1974.</p><a href="/t/categories/potting">Explore the range</a>`,
    cart: (site) =>
      `<form method="post" action="/cart">${site.lines()}<button name="empty" value="1">Empty basket</button> <button id="checkout-link" name="checkout">Checkout</button></form>`,
    checkout: () =>
      `<div class="grid"><form method="post" action="/login"><h2>Log in as an existing customer</h2><p><label>Email <input type="email" name="user[email]"></label></p><p><label>Password <input type="password" name="user[password]"></label></p><button>Log in</button></form><form method="post"><h2>Check out as a guest</h2><p><label>Email <input type="email" id="order_email" name="order[email]" required></label></p><button>Continue</button></form></div>`,
    routes: (site) => ({
      "POST /cart": ({ data }) => {
        if (data.empty) site.shop.lines.length = 0;
        return redirect(site.paths.checkout);
      },
      "POST /login": () => site.shop.sent("sign-in", redirect(site.paths.checkout)),
    }),
  }),
};
