// A site account with its address on file: the cart's "Checkout" button places the order.
import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["td a", "#buy button", "main button:has-text('Checkout')", see("text=Requisition raised")],
  products: catalog({ argon: ["Argon 10 L", 64], nitrogen: ["Nitrogen 20 L", 48] }),
  routes: storefront({
    name: "Brackley Gases",
    locale: "en-GB",
    currency: "GBP",
    header: (s) =>
      `<header><a href="/">Brackley Gases</a><span>Site: Chemistry Block C</span><a href="/cart">Cart (${s.shop.count})</a></header>`,
    home: (s) =>
      `<h1>Contract lines</h1><table>${each(s.shop.products, (p) => `<tr><td><a href="${s.link(p)}">${p.name}</a><td>${s.price(p.price)}</tr>`)}</table>`,
    cart: (s) => `<form method="post" action="/cart/checkout">${s.lines()}<button>Checkout</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => s.cartPage(),
      "POST /cart/checkout": () => s.order("Requisition raised"),
    }),
  }),
};
