import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ shavings: ["Dust-free Shavings Bale", 9.5], haylage: ["Haylage Bale", 11] }),
  solution: ["article a", "#buy button", "main form button", see("text=Charged to your livery bill")],
  routes: storefront({
    name: "Foxhollow Yard Shop",
    locale: "en-GB",
    currency: "GBP",
    cart: (s) =>
      `${s.lines()}<p>Stable 7 · monthly livery bill</p><form method="post" action="/checkout"><button>Checkout</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.order("Charged to your livery bill"),
    }),
  }),
};
