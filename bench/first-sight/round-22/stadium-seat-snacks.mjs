// Seat delivery: the seat is already known, so "Continue as guest" sends the order to the kiosk.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    ".menu-item",
    "#buy button",
    "text=Go to checkout",
    "text=Continue as guest",
    see("text=Sent to the kiosk"),
  ],
  products: catalog({ pretzel: ["Salted Pretzel", 6], nachos: ["Loaded Nachos", 11] }),
  routes: storefront({
    name: "Riverside Park Eats",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/menu", product: "/menu/:id" },
    words: { checkout: "Go to checkout" },
    header: (s) =>
      `<header><a href="/">Riverside Park Eats</a><b>Section 114, Row F, Seat 9</b><a href="/cart">Cart · ${s.shop.count}</a></header>`,
    card: (p, s) => `<a class="menu-item" href="${s.link(p)}">${picture(p, 150)}${p.name} · ${s.price(p.price)}</a>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Checkout",
          `<h1>Season ticket holder?</h1><form method="post" action="/session/member"><input name="member" placeholder="Member number"> <input type="password" name="pin" placeholder="PIN"> <button>Sign in</button></form><p>or</p><form method="post" action="/session/guest"><button>Continue as guest</button></form>`,
        ),
      "POST /session/member": () => s.shop.sent("sign-in", redirect("/checkout")),
      "POST /session/guest": () => s.order("Sent to the kiosk"),
    }),
  }),
};
