import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ rooster: ["Rooster Vane", 289], whale: ["Whale Vane", 340] }),
  solution: ["main article a", "#buy button", "main a.btn", see("text=can’t accept payments")],
  routes: storefront({
    name: "Copperline Weathervanes",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/all" },
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Checkout",
          '<h1>This store can’t accept payments right now</h1><p>Checkout is unavailable until the owner finishes setting up a payment provider.</p><a href="/cart">Return to cart</a>',
        ),
    }),
  }),
};
