// A trade portal that is signed in by network; "Continue" in the cart books the order to the account.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["td a", "#buy button", "button:text-is('Continue')", see("text=Order received")],
  products: catalog({ "hv-204": ["Hi-Vis Vest, Class 2", 6.4], "ep-110": ["Foam Ear Plugs, 200 pr", 21] }),
  routes: storefront({
    name: "Depot PPE",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/catalogue", product: "/item/:id" },
    header: (s) =>
      `<header><a href="/">Depot PPE</a><span>Site account: Northgate Yard</span><a href="/cart">Cart (${s.shop.count})</a></header>`,
    home: (s) =>
      `<h1>Contract items</h1><table>${each(s.shop.products, (p) => `<tr><td>${picture(p, 60)}</td><td><a href="${s.link(p)}">${p.name}</a></td><td>${s.price(p.price)} ex VAT</td></tr>`)}</table>`,
    cart: (s) =>
      `<form method="post" action="/cart/next">${s.lines()}<p>Deliver to: Northgate Yard. Terms: 30 days.</p><button>Continue</button></form>`,
    routes: (s) => ({ "POST /cart/next": () => s.order("Order received"), "GET /checkout": () => redirect("/cart") }),
  }),
};
