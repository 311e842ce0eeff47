// Shoelace: every control of the product is a web component.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "sl-select",
    "sl-option[value=Pint]",
    "sl-button",
    "text=Proceed to checkout",
    see("#f-street"),
  ],
  products: catalog(
    { celadon: ["Celadon Glaze", 17], tenmoku: ["Tenmoku Glaze", 19] },
    { options: { jar: ["Pint", "Gallon"] } },
  ),
  routes: storefront({
    name: "Cone Six Glazes",
    locale: "en-US",
    currency: "USD",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="jar" label="Jar size" required>${each(p.options.jar, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Add to bag</sl-button>`,
      ),
  }),
};
