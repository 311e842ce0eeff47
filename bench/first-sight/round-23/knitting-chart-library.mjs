// A free cart skips the form: the "Checkout" link is a Turbo post that completes the order.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".chart a", "#buy button", "[data-turbo-method]", see("text=Your download is ready")],
  products: catalog({ selbu: ["Selbu Rose Chart", 0], gansey: ["Gansey Sampler Chart", 0] }),
  routes: storefront({
    name: "The Chart Library",
    locale: "en-US",
    currency: "USD",
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    paths: { list: "/charts", product: "/charts/:id" },
    card: (p, s) =>
      `<div class="chart"><a href="${s.link(p)}">${picture(p, 200)}${p.name}</a><p>PDF · ${s.price(p.price)}</p></div>`,
    cart: (s) => `${s.lines()}<a href="/checkout" data-turbo-method="post">Checkout</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.shop.order(redirect("/downloads")),
      "GET /downloads": () => s.view("Downloads", "<h1>Your download is ready</h1><p>Order R4410</p>"),
    }),
  }),
};
