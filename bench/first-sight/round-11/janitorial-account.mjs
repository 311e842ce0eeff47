// The kiosk is signed in to a house account, so the cart's checkout button bills it.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main form button",
    see("text=Order received"),
  ],
  products: catalog({ liners: ["Can Liners, case", 38], towels: ["Roll Towels, case", 52] }),
  routes: storefront({
    name: "Metro Janitorial",
    locale: "en-US",
    currency: "USD",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/cart"><p>Ship to: Main warehouse · Net 30</p><input name="po_number" placeholder="PO number (optional)"> <button name="commit" value="checkout">Checkout</button></form>`,
    routes: (s) => ({ "POST /cart": () => s.order("Order received") }),
  }),
};
