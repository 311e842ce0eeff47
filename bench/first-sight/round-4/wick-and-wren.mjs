// Error: the add's handler calls a tracker that was removed.
import { catalog, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /pintrk/,
  solution: ["article a", "text=Add to basket"],
  products: catalog({ fig: ["Fig Reed Diffuser", 28], moss: ["Oakmoss Room Mist", 18] }),
  routes: storefront({
    name: "Wick & Wren",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    buy: (p, s) =>
      s.addForm(
        p,
        `<button type="button" onclick="pintrk('track','addtocart');this.form.submit()">Add to basket</button>`,
      ),
  }),
};
