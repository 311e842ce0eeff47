// Declining the offer in the cart's dialog completes the member's order.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".refill a", "#buy button", "#next", "text=No thanks", see("text=Your box is confirmed")],
  products: catalog({ five: ["Five-Blade Refills", 14], twin: ["Twin-Blade Refills", 8] }),
  routes: storefront({
    name: "Brisk",
    locale: "en-US",
    currency: "USD",
    words: { cart: "My box" },
    card: (p, s) =>
      `<div class="refill"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><em>${s.price(p.price)}</em></div>`,
    cart: (s) =>
      `${s.lines()}<button id="next" onclick="offer.showModal()">Checkout</button><dialog id="offer"><h2>Add shave butter for $5?</h2><form method="post" action="/offers/butter"><button name="accept" value="1">Yes, please</button> <button name="accept" value="0">No thanks</button></form></dialog>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /offers/butter": () => s.order("Your box is confirmed"),
    }),
  }),
};
