// No way on: the checkout draws its form, and says that it has no way to take a payment.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "text=Add to cart", "text=Proceed to checkout", see("text=no available payment methods")],
  products: catalog({ balm: ["Calendula Balm", 12], soak: ["Sea Salt Soak", 16] }),
  routes: storefront({
    name: "Wild Thyme Apothecary",
    locale: "en-AU",
    currency: "AUD",
    structured: true,
    css: ".notice{background:#f6f5f8;border-top:3px solid #1e85be;padding:16px;width:420px}",
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view(
              "Checkout",
              `<h1>Checkout</h1><form class="grid" method="post"><div><h3>Billing details</h3>${s.fields()}</div><div><h3>Your order</h3>${s.lines()}<div id="payment"><p class="notice">Sorry, it seems that there are no available payment methods. Please contact us if you require assistance.</p><button>Place order</button></div></div></form>`,
            )
          : s.cartPage(),
      "POST /checkout": () => s.shop.sent("checkout", s.cartPage(`<p role="alert">Invalid payment method.</p>`)),
    }),
  }),
};
