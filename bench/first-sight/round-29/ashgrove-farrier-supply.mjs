import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ nails: ["City Head Nails, 250", 28], rasp: ["Hoof Rasp 14 in", 31] }),
  solution: ["article a", "#buy button", "main button", see("text=Order received")],
  routes: storefront({
    name: "Ashgrove Farrier Supply",
    locale: "en-US",
    currency: "USD",
    cart: (site) =>
      `${site.lines()}<p>Account 4471, net 30. Ships to your forge.</p><form method="post" action="/cart/checkout"><button>Checkout</button></form>`,
    routes: (site) => ({
      "POST /cart/checkout": () => site.order("Order received"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
