// An order minimum of two; the box starts there, and a Notyf toast holds the way to the basket.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 2,
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".notyf__toast a",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ puffin: ["Puffin Tea Towel", 14], gorse: ["Gorse Tea Towel", 14] }),
  routes: storefront({
    name: "Tea Towel Press",
    locale: "en-IE",
    currency: "EUR",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Sold in twos or more.</p><input type="number" name="quantity" aria-label="Quantity" min="2" value="2"> <button>Pop in basket</button>`,
      ),
    added: () => ({}),
  }),
};
