import { catalog, redirect, see, storefront } from "../kit/index.ts";

/** A remembered trade account: the cart's "Checkout" books the order on terms. */
export default {
  expected: "orders",
  products: catalog({ "white-knit": ["White Knit Rags, 25 lb", 42], terry: ["Terry Rags, 10 lb", 27] }),
  solution: ["article a", "#buy button", "main form button", see("text=Order received")],
  routes: storefront({
    name: "Tri-City Wiping Cloth",
    locale: "en-US",
    currency: "USD",
    cart: (s) =>
      `${s.lines()}<p>Ship to: Dock 2, Halvorsen Auto. Terms: Net 30.</p><form method="post" action="/checkout"><button>Checkout</button></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /checkout": () => s.order("Order received") }),
  }),
};
