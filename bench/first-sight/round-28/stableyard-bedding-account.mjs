import { catalog, redirect, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ shavings: ["Pine Shavings Bale", 9.8], hemp: ["Hemp Bedding Bale", 12.4] }),
  routes: storefront({
    name: "Stableyard Supplies",
    locale: "en-GB",
    currency: "GBP",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/cart/submit"><p><small>Yard 14 · monthly account</small></p><button>Checkout</button></form>`,
    routes: (s) => ({
      "POST /cart/submit": () => s.order("Booked to your yard account"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
  solution: ["text=Pine Shavings", "#buy button", "main button:text('Checkout')", see("text=Booked to")],
};
