import { catalog, optionTags, pick, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { ten: ["10-inch Comal", 34], twelve: ["12-inch Comal", 42], press: ["Tortilla Press", 48] },
    { options: { finish: ["Seasoned", "Bare"] } },
  ),
  solution: [
    "article a",
    pick("[name=attribute_finish]", "Seasoned"),
    "#buy button",
    see("text=Please choose your options"),
  ],
  routes: storefront({
    name: "Mesa Verde Kitchen",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: stylesheet("bulma/css/bulma.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<label class="label">Finish <span class="select"><select name="attribute_finish" required><option value="">Choose an option</option>${optionTags(p.options.finish)}</select></span></label><button class="button is-dark">Add to cart</button>`,
      ),
  }),
};
