// The smallest order is four rolls, chosen from a list of quantities.
import { catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 4,
  solution: ["article a", "#buy [type=submit]", "main a.btn", see("#f-street")],
  products: catalog({ ship: ["4 x 6 Labels, roll", 11], barcode: ["2 x 1 Labels, roll", 6] }),
  routes: storefront({
    name: "Thermal Label Depot",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("bulma/css/bulma.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Minimum order: 4 rolls</p><div class="select"><select name="quantity" aria-label="Rolls">${optionTags(["4", "8", "24"])}</select></div> <input type="submit" class="button is-link" value="Add To Cart"> <a class="button" href="/info/about">Request a quote</a>`,
      ),
  }),
};
