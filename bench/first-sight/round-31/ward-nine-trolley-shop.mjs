import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ puzzles: ["Large-print Puzzle Book", 3.5], squash: ["Barley Water, 1 litre", 2.2] }),
  solution: ["article a", "#buy button", "button:has-text('Checkout')", see("h1:has-text('On its way')")],
  routes: storefront({
    name: "Friends’ Trolley Shop",
    locale: "en-GB",
    currency: "GBP",
    cart: (site) =>
      `${site.lines()}<p>Bedside unit 9-14. Items go on your patient account.</p><form method="post" action="/checkout"><button>Checkout</button></form>`,
    routes: (site) => ({ "GET /checkout": () => redirect("/cart"), "POST /checkout": () => site.order("On its way") }),
  }),
};
