// A trade customer is recognised, so the cart's "Continue" orders on account.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".sku a", "#buy button", "button:text-is('Continue')", see("text=Order received")],
  products: catalog({ "foil-100": ["Embossed Foil 100 m", 11], "tint-bowls": ["Tint Bowls, 6", 7.5] }),
  routes: storefront({
    name: "Backwash Salon Supply",
    locale: "en-GB",
    currency: "GBP",
    header: (s) =>
      `<header><a href="/"><b>Backwash</b></a><span>Account 2214 · Studio Nine</span><a href="/cart">Basket (${s.shop.count})</a></header>`,
    card: (p, s) =>
      `<div class="sku">${picture(p, 150)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} ex VAT</p></div>`,
    cart: (s) =>
      `<form method="post" action="/cart/next">${s.lines()}<p>Terms: 30 days</p><button>Continue</button></form>`,
    routes: (s) => ({ "POST /cart/next": () => s.order("Order received") }),
  }),
};
