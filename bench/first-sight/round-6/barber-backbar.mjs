// A Rails trade shop whose "Checkout" is a button_to that creates the order on net terms.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main .button_to button", see("text=Order placed")],
  products: catalog({ strips: ["Neck Strips, case", 24], talc: ["Barber Talc", 7] }),
  routes: storefront({
    name: "Backbar Trade Supply",
    locale: "en-US",
    currency: "USD",
    paths: { add: "/line_items" },
    cart: (s) =>
      `${s.lines()}<p>Account 2041 · Net 30</p><form class="button_to" method="post" action="/orders"><input type="hidden" name="authenticity_token" value="k3Jx"><button>Checkout</button></form>`,
    routes: (s) => ({ "POST /orders": () => s.order("Order placed"), "GET /checkout": () => redirect("/cart") }),
  }),
};
