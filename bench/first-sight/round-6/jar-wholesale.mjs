// A wholesaler whose quantity box starts at the case of twelve.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 12,
  solution: ["article a", "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ hex: ["Hex Jar, 6 oz", 0.92], mason: ["Mason Jar, 16 oz", 1.35] }),
  routes: storefront({
    name: "Midland Jar Supply",
    locale: "en-US",
    currency: "USD",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Sold by the case of 12.</p><label>Qty <input type="number" name="quantity" min="12" step="12" value="12"></label> <button>Add to Order</button>`,
      ),
    words: { cart: "Current Order", checkout: "Continue to Checkout" },
  }),
};
