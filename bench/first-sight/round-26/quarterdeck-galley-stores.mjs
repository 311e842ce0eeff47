import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ tea: ["Tea Bags, catering pack", 21], milk: ["UHT Milk, case of 12", 15] }),
  solution: ["h3", "#buy button", "main button:text('Checkout')", see("text=Order placed")],
  routes: storefront({
    name: "Quarterdeck Stores",
    locale: "en-GB",
    currency: "GBP",
    cart: (site) =>
      `${site.lines()}<p><small>Vessel: MV Halcyon · 30-day account</small></p><form method="post" action="/cart/checkout"><button>Checkout</button></form>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /cart/checkout": () => site.order("Order placed"),
    }),
  }),
};
