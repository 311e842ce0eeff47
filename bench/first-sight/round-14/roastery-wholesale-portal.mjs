// Orders: the “Checkout” link is a Turbo POST that creates the order.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".lot a", "#buy button", "a[data-turbo-method]", see("text=Order received")],
  products: catalog({ "house-5lb": ["House Espresso, 5 lb", 62], "decaf-5lb": ["Decaf Colombia, 5 lb", 68] }),
  routes: storefront({
    name: "Kestrel Roasters Wholesale",
    locale: "en-US",
    currency: "USD",
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    paths: { list: "/coffees", product: "/coffees/:id", add: "/line_items" },
    card: (p, s) =>
      `<div class="lot" id="coffee_${p.id}"><a href="${s.link(p)}">${picture(p, 180)}<h2>${p.name}</h2></a><p>${s.price(p.price)} per bag</p></div>`,
    cart: (s) =>
      `${s.lines()}<a href="/coffees">Keep shopping</a> | <a class="btn" href="/checkout" data-turbo-method="post">Checkout</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.shop.order(redirect("/orders/R5521")),
      "GET /orders/R5521": () => s.view("Order received", "<h1>Order received</h1><p>An invoice follows by email.</p>"),
    }),
  }),
};
