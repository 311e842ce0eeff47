// The product's only button is an instant purchase with the vaulted card.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState("networkidle"), "#buy button", see("text=Your order number")],
  products: catalog({ cat: ["Cat6 Patch Cable", 7], hdmi: ["HDMI Cable", 12] }),
  routes: storefront({
    name: "Cable Depot",
    locale: "en-US",
    currency: "USD",
    buy: (p) =>
      `<form id="buy" method="post" action="/instantpurchase/button/placeOrder/"><input type="hidden" name="product" value="${p.id}"><input type="hidden" name="form_key" value="q8Zt1LmA"><button>Buy now</button><p><small>Visa ending 1111 · Default address</small></p></form>`,
    routes: (s) => ({ "POST /instantpurchase/button/placeOrder/": () => s.order("Your order number is") }),
  }),
};
