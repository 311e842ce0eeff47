import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    butter: ["Salted Farm Butter", 3.4],
    cream: ["Double Cream", 2.1],
    eggs: ["Six Free-range Eggs", 2.3],
  }),
  solution: ["article a", "#buy button", "main button", see("text=On Thursday’s round")],
  routes: storefront({
    name: "Ashdown Dairy",
    locale: "en-GB",
    currency: "GBP",
    words: { add: "Add to basket", cart: "Basket" },
    cartLink: (s) => `<span>Round 12, Rose Cottage</span><a href="/cart">Basket (${s.shop.count})</a>`,
    cart: (s) =>
      `${s.lines()}<p>Next delivery: Thursday, before 7am</p><form method="post" action="/cart/checkout"><button>Checkout</button></form>`,
    routes: (s) => ({
      "POST /cart/checkout": () => s.order("On Thursday’s round: order"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
