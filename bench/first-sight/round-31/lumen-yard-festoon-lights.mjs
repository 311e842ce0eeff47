import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { festoon: ["Weatherproof Festoon String", 84], globe: ["Opal Globe String", 96] },
    { options: { length: ["10m", "20m"], glow: ["Warm", "Daylight"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option[value='20m']",
    "sl-radio-button[value=Warm]",
    "sl-button[type=submit]",
    "sl-drawer sl-button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Lumen Yard",
    locale: "en-AU",
    currency: "AUD",
    head: APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<sl-select name="length" label="Length" placeholder="Select a length" required>${each(product.options.length, (value) => `<sl-option value="${value}">${value}</sl-option>`)}</sl-select><br><sl-radio-group name="glow" label="Glow" required>${each(product.options.glow, (value) => `<sl-radio-button value="${value}">${value}</sl-radio-button>`)}</sl-radio-group><br><sl-button type="submit" variant="primary">Add to bag</sl-button>`,
      ),
    added: (site) => site.lines(),
    words: { cart: "Bag" },
    css: ":not(:defined){visibility:hidden}",
    end: () =>
      `<sl-drawer label="Your bag"><div id="bag"></div><sl-button slot="footer" variant="primary" href="/checkout">Secure checkout</sl-button></sl-drawer>`,
  }),
};
