// The cart's Next link is a Turbo POST that charges the berth's account.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".stock a", "#buy button", "a[data-turbo-method]", see("text=Charged to berth")],
  products: catalog({ fender: ["Fender, 6 × 22 in", 34], "dock-line": ["Dock line, 25 ft", 28] }),
  routes: storefront({
    name: "Gull Point Marina Store",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/goods", product: "/goods/:id", add: "/line_items" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    cartLink: (s) => `<em>Berth C14</em><a href="/cart">Cart (${s.shop.count})</a>`,
    card: (p, s) =>
      `<div class="stock" id="good_${p.id}">${picture(p, 160)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)}</p></div>`,
    cart: (s) =>
      `${s.lines()}<nav class="pager"><a href="/goods">← Back</a> <a href="/cart/advance" data-turbo-method="post">Next →</a></nav>`,
    routes: (s) => ({
      "POST /cart/advance": () => s.shop.order(redirect("/receipts/88")),
      "GET /receipts/88": () => s.view("Receipt", "<h1>Charged to berth C14</h1>"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
