// Foundation, with a table that has a quantity for each length.
import { catalog, each, fill, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", fill("[name='40mm']", "1"), "#buy button", "text=Proceed to checkout", see("#f-street")],
  products: catalog(
    { coach: ["Coach Screws, box", 95], hex: ["Hex Bolts, box", 120] },
    { options: { length: ["40mm", "60mm"] } },
  ),
  routes: storefront({
    name: "Bolt Barn",
    locale: "en-ZA",
    currency: "ZAR",
    head: stylesheet("foundation-sites/dist/css/foundation.min.css"),
    words: { cart: "Trolley" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<table><tr><th>Length<th>Qty${each(p.options.length, (v) => `<tr><td>${v}<td><input type="number" min="0" value="0" name="${v}" aria-label="Quantity ${v}">`)}</table><button class="button">Add to trolley</button>`,
      ),
    routes: (s) => ({
      "POST /cart/add": ({ data }) => {
        const p = s.shop.product(data.id);
        const added = p.options.length.filter(
          (length) => data[length] > 0 && s.shop.add(p.id, { length }, data[length]),
        );
        return added.length ? redirect("/cart") : s.productPage(p, '<p role="alert">Please specify a quantity.</p>');
      },
    }),
  }),
};
