// A Rails food co-op: "Proceed" looks like a link, but Turbo posts it and the member's order is placed.
import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".staple a", "#buy button", "a[data-turbo-method]", see("text=Order placed")],
  products: catalog({ oats: ["Jumbo Oats 5 kg", 9], lentils: ["Red Lentils 3 kg", 8] }),
  routes: storefront({
    name: "Allerton Food Co-op",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/articles", product: "/articles/:id", add: "/line_items" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    card: (p, s) => `<p class="staple"><a href="${s.link(p)}">${p.name}</a><br>Member price ${s.price(p.price)}</p>`,
    cart: (s) => `<p>Household 112</p>${s.lines()}<a href="/group_orders" data-turbo-method="post">Proceed →</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "GET /group_orders": () => redirect("/cart"),
      "POST /group_orders": () => s.shop.order(redirect("/group_orders/88")),
      "GET /group_orders/88": () => s.view("Order", "<h1>Order placed</h1><p>Collect on Thursday.</p>"),
    }),
  }),
};
