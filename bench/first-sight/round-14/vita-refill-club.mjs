// Orders: checkout shows an offer first, and declining it completes the member's order.
import { catalog, picture, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".bottle", "#buy button", "#to-checkout", "#decline"],
  products: [
    ...catalog({ magnesium: ["Magnesium Glycinate", 26], "omega-3": ["Omega-3", 31] }),
    { id: "pill-case", name: "Travel Pill Case", price: 7, extra: true },
  ],
  routes: storefront({
    name: "Vita Refill Club",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/supplements", product: "/supplements/:id", checkout: "/funnel/step-2" },
    card: (p, s) =>
      `<a class="bottle" href="${s.link(p)}">${picture(p)}★★★★★<h4>${p.name}</h4>Member price ${s.price(p.price)}</a>`,
    cart: (s) =>
      `${s.lines()}<button id="to-checkout" onclick="document.querySelector('dialog').showModal()">Continue to checkout</button><dialog><h2>Wait! Add a travel pill case for $7?</h2><form method="post" action="/funnel/step-2"><button name="offer" value="yes">Yes, add it</button> <button id="decline" name="offer" value="no">No thanks, continue</button></form></dialog>`,
    routes: (s) => ({
      "GET /funnel/step-2": () => redirect("/cart"),
      "POST /funnel/step-2": () => s.order("Your refill is on its way"),
    }),
  }),
};
