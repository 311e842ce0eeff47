// An htmx wizard: for a known household, "Continue" on the basket is its last step.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Add to basket", "button:text('Continue')", see("text=See you on Thursday")],
  products: catalog({ small: ["Small Veg Box", 14.5], fruit: ["Fruit Bag", 7] }),
  routes: storefront({
    name: "The Veg Round",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    paths: { list: "/boxes", product: "/boxes/:id", add: "/basket/add", cart: "/basket" },
    words: { cart: "Basket", add: "Add to basket" },
    cart: (s) =>
      `<div id="wizard">${s.lines()}<p>Next round: Thursday</p><button class="button is-success" hx-post="/basket/next" hx-target="#wizard">Continue</button></div>`,
    routes: (s) => ({ "POST /basket/next": () => s.shop.order("<h2>All booked. See you on Thursday!</h2>") }),
  }),
};
