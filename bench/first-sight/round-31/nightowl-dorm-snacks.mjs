import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ ramen: ["Spicy Ramen Cup", 2.5], pretzels: ["Sourdough Pretzels", 3] }),
  solution: ["article a", "#buy button", "main a.button", see("h1:has-text('Order placed')")],
  routes: storefront({
    name: "NightOwl Snacks",
    locale: "en-US",
    currency: "USD",
    head: script("htmx.org/dist/htmx.min.js"),
    routes: (site) => ({
      "GET /checkout": () =>
        site.shop.count
          ? site.view(
              "Checkout",
              `<div hx-post="/checkout/session" hx-trigger="load"><p>Checking your campus balance…</p></div>`,
            )
          : redirect("/cart"),
      "POST /checkout/session": () =>
        site.shop.order("<h1>Order placed</h1><p>We’ll knock at Room 214 in about 20 minutes.</p>"),
    }),
  }),
};
