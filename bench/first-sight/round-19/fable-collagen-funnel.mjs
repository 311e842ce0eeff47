// A returning buyer's funnel: declining the upsell completes the order.
import { redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=Shop the tub", "#buy button", "text=No thanks", see("text=You're all set")],
  products: [
    { id: "tub", name: "Marine Collagen, 30 servings", price: 44 },
    { id: "shaker", name: "Glass Shaker", price: 12, extra: true },
  ],
  routes: storefront({
    name: "Fable",
    locale: "en-US",
    currency: "USD",
    home: () =>
      `<h1>Welcome back, Jo</h1><p>Running low? Your details are saved.</p><a href="/products/tub">Shop the tub</a>`,
    added: () => redirect("/offer/1"),
    cart: (s) => `${s.lines()}<a href="/offer/1">Checkout</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/offer/1"),
      "GET /offer/1": () =>
        s.view(
          "Special offer",
          `<h1>Wait! Add a glass shaker for $12?</h1><form id="offer" method="post"><button name="accept" value="1">Yes, upgrade me</button></form><p><a href="#" onclick="offer.submit();return false">No thanks, continue</a></p>`,
        ),
      "POST /offer/1": ({ data }) => {
        if (data.accept) s.shop.add("shaker");
        return s.order("You're all set");
      },
    }),
  }),
};
