// What looks like a link to the checkout is a Turbo POST that charges the member's tab.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".bucket a", "#buy button", "a[data-turbo-method]", see("text=Charged to your tab")],
  products: catalog({ small: ["Range Balls, 50", 7], large: ["Range Balls, 100", 12] }),
  routes: storefront({
    name: "The Clubhouse",
    locale: "en-US",
    currency: "USD",
    head: `<script type="module" src="/vendor/@hotwired/turbo/dist/turbo.es2017-esm.js"></script>`,
    card: (p, s) =>
      `<div class="bucket"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a>Members ${s.price(p.price)}</div>`,
    cart: (s) => `${s.lines()}<a href="/checkout" data-turbo-method="post" class="btn">Check out</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.shop.order(redirect("/receipt")),
      "GET /receipt": () => s.view("Receipt", "<h1>Charged to your tab</h1>"),
    }),
  }),
};
