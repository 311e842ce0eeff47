// A returning customer's checkout shows an offer; declining it completes the order.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".tub a", "#buy button", "#go", "text=No thanks", see("text=Order confirmed")],
  products: catalog({ vanilla: ["Vanilla Whey 2 lb", 44], cocoa: ["Cocoa Whey 2 lb", 44] }),
  routes: storefront({
    name: "Peak Whey",
    locale: "en-US",
    currency: "USD",
    card: (p, s) =>
      `<div class="tub"><small>BUY IT AGAIN</small><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</div>`,
    cart: (s) =>
      `<p>Welcome back, Jordan.</p>${s.lines()}<button id="go" onclick="oto.showModal()">Checkout</button><dialog id="oto"><h2>Wait! Add a shaker for $5?</h2><form method="post" action="/funnel/oto-1"><button name="accept" value="1">Yes, add it</button> <button name="accept" value="0">No thanks</button></form></dialog>`,
    routes: (s) => ({ "GET /checkout": () => s.cartPage(), "POST /funnel/oto-1": () => s.order("Order confirmed") }),
  }),
};
