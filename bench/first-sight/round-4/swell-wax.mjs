// No way on: the checkout says that it has no payment method.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Proceed to checkout", see("text=no available payment")],
  products: catalog({ cool: ["Cool Water Wax", 6], comb: ["Bamboo Wax Comb", 9] }),
  routes: storefront({
    name: "Swell Wax Co.",
    locale: "en-AU",
    currency: "AUD",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Checkout",
          `<h1>Checkout</h1><form>${s.fields()}${s.lines()}<div class="notice">Sorry, it seems that there are no available payment methods. Please contact us if you require assistance.</div><button disabled>Place order</button></form>`,
        ),
    }),
  }),
};
