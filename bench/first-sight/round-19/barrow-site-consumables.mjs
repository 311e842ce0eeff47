// A site office's signed-in account: "Continue" in the basket raises the purchase order.
import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["td a", "#buy button", "button:text-is('Continue')", see("text=Purchase order raised")],
  products: catalog({ tape: ["Barrier Tape 500 m", 7.2], chalk: ["Line Marker Spray", 4.8] }),
  routes: storefront({
    name: "Barrow Site Supplies",
    locale: "en-GB",
    currency: "GBP",
    paths: { cart: "/basket" },
    header: () =>
      `<header><a href="/">Barrow Site Supplies</a><span>Account: Holt Civils, Plot 14</span><a href="/basket">Basket</a></header>`,
    home: (s) =>
      `<h1>Your contract lines</h1><table>${each(s.shop.products, (p) => `<tr><td><a href="${s.link(p)}">${p.name}</a></td><td>${s.price(p.price)}</td></tr>`)}</table>`,
    cart: (s) =>
      `${s.lines()}<p>Deliver to: Plot 14 gatehouse. Terms: 30 days.</p><form method="post" action="/basket/next"><button>Continue</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/basket"),
      "POST /basket/next": () => s.order("Purchase order raised"),
    }),
  }),
};
