// A trade portal that knows the workshop: "Continue" in the basket books the order on its account.
import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["td a", "#buy button", "button:text-is('Continue')", see("text=Order booked")],
  products: catalog({ "BR-200": ["Blue Roll, case of 6", 14], "HW-150": ["Hand Wipes, tub of 150", 9] }),
  routes: storefront({
    name: "Denholm Motor Factors",
    locale: "en-GB",
    currency: "GBP",
    words: { add: "Add to basket", cart: "Basket" },
    paths: { product: "/part/:id", cart: "/basket" },
    header: (s) =>
      `<header><a href="/">Denholm Motor Factors</a><span>Account 20417, Kirk St Garage</span><a href="/basket">Basket (${s.shop.count})</a></header>`,
    home: (s) =>
      `<h1>Consumables</h1><table>${each(s.shop.products, (p) => `<tr><td>${p.id}</td><td><a href="${s.link(p)}">${p.name}</a></td><td>${s.price(p.price)} ex VAT</td></tr>`)}</table>`,
    cart: (s) =>
      `<form method="post" action="/basket/next">${s.lines()}<p>Next van run: 14:30</p><button>Continue</button></form>`,
    routes: (s) => ({ "POST /basket/next": () => s.order("Order booked") }),
  }),
};
