import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ cones: ["Witness Cones", 14], wash: ["Kiln Wash", 9], stilts: ["Star Stilts", 12] }),
  solution: ["article a", "#buy button", "text=Proceed to checkout", see("text=Order 1001")],
  routes: storefront({
    name: "Potters’ Co-op Stores",
    locale: "en-US",
    currency: "USD",
    head: script("htmx.org/dist/htmx.min.js"),
    cart: (s) =>
      `${s.lines()}<p>Signed in as Studio 6.</p><button hx-post="/checkout/session" hx-target="main">Proceed to checkout</button>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout/session": () =>
        s.shop.order("<h1>Order 1001 is in</h1><p>We used your studio’s saved card and shelf.</p>"),
    }),
  }),
};
