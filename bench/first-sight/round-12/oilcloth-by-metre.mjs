// Choices.js, and a minimum cut of two metres.
import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 2,
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".choices",
    ".choices__item--choice[data-value='140 cm']",
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { gingham: ["Gingham Oilcloth", 24], lemons: ["Lemon Oilcloth", 26] },
    { options: { width: ["120 cm", "140 cm"] } },
  ),
  routes: storefront({
    name: "Kitchen Table Cloth",
    locale: "en-NZ",
    currency: "NZD",
    head: APP,
    words: { cart: "Trolley" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="width" aria-label="Width"><option value="">Select width</option>${optionTags(p.options.width)}</select><p><label>Metres <input type="number" name="quantity" min="2" value="2"></label></p><button>Add to trolley</button>`,
      ),
  }),
};
