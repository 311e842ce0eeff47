import { APP, catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { arc: ["Arc Pot Stand", 65], trio: ["Trio Pot Stand", 89], low: ["Low Saucer Stand", 39] },
    { options: { finish: ["Chalk", "Rust", "Graphite"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option[value=Rust]",
    "#buy sl-button",
    "sl-drawer sl-button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Tessera Studio",
    locale: "en-AU",
    currency: "AUD",
    head: stylesheet("@shoelace-style/shoelace/dist/themes/light.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="finish" label="Finish" placeholder="Select a finish" required>${each(p.options.finish, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Add to bag</sl-button>`,
      ),
    words: { cart: "Bag" },
    added: (s) => s.lines(),
    end: () =>
      `<sl-drawer label="Your bag"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/checkout">Check out</sl-button></sl-drawer>`,
  }),
};
