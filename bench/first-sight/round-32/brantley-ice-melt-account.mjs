import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    calcium: ["Calcium Chloride, 50 lb", 27],
    rock: ["Rock Salt, 50 lb", 11],
    pet: ["Pet-Safe Melt, 20 lb", 22],
  }),
  solution: ["article a", "#buy button", "main form button", see("text=Order received")],
  routes: storefront({
    name: "Brantley Winter Supply",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    cart: (s) =>
      `${s.lines()}<p class="text-muted">Ship to: Maple Court HOA, dock 2 · Terms: Net 30</p><form method="post" action="/cart/checkout"><button class="btn btn-primary">Checkout</button></form>`,
    routes: (s) => ({
      "POST /cart/checkout": () => s.order("Order received"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
