import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    birch: ["Birch Firewood Bundle", 9],
    kindling: ["Kindling Sack", 5],
    smores: ["S’mores Kit", 12],
  }),
  solution: ["article a", "#buy button", "text=Proceed to checkout", see("text=Order received")],
  routes: storefront({
    name: "Lakeview Camp Store",
    locale: "en-CA",
    currency: "CAD",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) =>
      `${s.lines()}<p>Delivering to site B14.</p><button hx-post="/tab" hx-target="main">Proceed to checkout</button>`,
    routes: (s) => ({
      "POST /tab": () => s.shop.order("<h1>Order received</h1><p>We’ve put it on your site’s tab.</p>"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
