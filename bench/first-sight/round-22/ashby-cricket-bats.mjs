// The checkout runs on a separate service that is down.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".bat a", "#buy button", "text=Checkout securely", see("text=502 Bad Gateway")],
  products: catalog({ county: ["County Grade 1 Bat", 320], club: ["Club Grade 3 Bat", 145] }),
  routes: storefront({
    name: "Ashby Cricket",
    locale: "en-GB",
    currency: "GBP",
    words: { add: "Add to basket", cart: "Basket" },
    paths: { list: "/bats", product: "/bats/:id", cart: "/basket", checkout: "/secure/start" },
    card: (p, s) =>
      `<div class="bat">${picture(p)}<small>English willow</small><h3><a href="${s.link(p)}">${p.name}</a></h3>${s.price(p.price)}</div>`,
    cart: (s) =>
      `<section aria-label="Basket summary">${s.lines()}<p>Knocking-in is free.</p><a href="/secure/start">Checkout securely</a></section>`,
    routes: () => ({
      "GET /secure/start": () => status(502, "<title>502 Bad Gateway</title><center><h1>502 Bad Gateway</h1></center>"),
    }),
  }),
};
