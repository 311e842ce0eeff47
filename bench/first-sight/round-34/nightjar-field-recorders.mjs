import { APP, catalog, each, see, storefront } from "../kit/index.ts";

/** Shoelace select, buttons and drawer. */
export default {
  expected: "works",
  products: catalog(
    { "clip-mics": ["Matched Clip Mics", 119], "pond-hydrophone": ["Pond Hydrophone", 149] },
    { options: { plug: ["XLR", "Minijack"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option[value=XLR]",
    "#buy sl-button",
    "sl-drawer sl-button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Nightjar Audio",
    locale: "en-US",
    currency: "USD",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="plug" label="Connector" placeholder="Select one" required>${each(p.options.plug, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Add to bag</sl-button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<sl-drawer label="Your bag"><div id="bag"></div><sl-button slot="footer" variant="primary" href="/checkout">Secure checkout</sl-button></sl-drawer>`,
  }),
};
