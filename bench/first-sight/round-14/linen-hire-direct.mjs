// Orders: a trade customer is remembered, and “Continue” in the basket books the goods to the account.
import { catalog, each, picture, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["td a", "#buy button", "#continue"],
  products: catalog({
    "napkins-50": ["White Napkins, pack of 50", 31],
    "chef-towels": ["Chef Towels, pack of 20", 18],
  }),
  routes: storefront({
    name: "Linen Direct Trade",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket", add: "Add to basket" },
    paths: { list: "/range", product: "/range/:id", cart: "/basket", checkout: "/basket/next" },
    home: (s) =>
      `<h1>Welcome back, The Plough Inn</h1><table>${each(s.shop.products, (p) => `<tr><td>${picture(p, 60)}</td><td><a href="${s.link(p)}">${p.name}</a></td><td>${s.price(p.price)} ex VAT</td></tr>`)}</table>`,
    cart: (s) =>
      `${s.lines()}<p>Account PL0042 · 30 days net</p><form method="post" action="/basket/next"><button id="continue">Continue</button></form>`,
    routes: () => ({ "GET /basket/next": () => redirect("/basket") }),
  }),
};
