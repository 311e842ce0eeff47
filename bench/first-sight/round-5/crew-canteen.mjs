// "Continue" in the cart charges the staff account.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main form button", see("text=Order received")],
  products: catalog({ soup: ["Soup of the Day", 4], wrap: ["Falafel Wrap", 6] }),
  routes: storefront({
    name: "Crew Canteen",
    locale: "en-GB",
    currency: "GBP",
    cart: (s) =>
      `${s.lines()}<p>Paying with: staff account</p><form method="post" action="/cart/next"><button>Continue</button></form>`,
    routes: (s) => ({ "POST /cart/next": () => s.order("Order received") }),
  }),
};
