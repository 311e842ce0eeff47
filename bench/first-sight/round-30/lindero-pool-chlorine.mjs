import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ tabs: ["Chlorine Tablets 10 lb", 59], shock: ["Pool Shock 6-pack", 34] }),
  solution: ["article a", "#buy button", "#next", see("text=Thanks, it’s on the truck")],
  routes: storefront({
    name: "Lindero Pool Service Shop",
    locale: "en-US",
    currency: "USD",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) =>
      `${s.lines()}<p>We bring it on your next service visit.</p><a id="next" href="#" hx-post="/visit/items" hx-target="main">Continue to delivery</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /visit/items": () =>
        s.shop.order("<h1>Thanks, it’s on the truck</h1><p>Order 1001 will appear on your next invoice.</p>"),
    }),
  }),
};
