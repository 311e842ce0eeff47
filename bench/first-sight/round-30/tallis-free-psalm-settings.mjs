import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ psalm23: ["Psalm 23 for SATB (PDF)", 0], psalm121: ["Psalm 121 for Unison Voices (PDF)", 0] }),
  solution: ["article a", "#buy button", "main .btn-primary", see("text=Order received")],
  routes: storefront({
    name: "Tallis Lane Music",
    locale: "en-GB",
    currency: "GBP",
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /checkout": () => s.order("Order received") }),
    cart: (s) =>
      `${s.lines()}<form method="post" action="/checkout"><button class="btn-primary">Proceed to checkout</button></form>`,
  }),
};
