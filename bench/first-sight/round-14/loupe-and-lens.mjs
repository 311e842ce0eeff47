// A static site dressed in Shoelace: a select, buttons and a drawer, all in shadow roots.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "sl-card a",
    "sl-select",
    "sl-option[value='10x']",
    "sl-button[type=submit]",
    "sl-drawer sl-button",
    see("sl-input[name=postcode]"),
  ],
  products: catalog(
    { "triplet-loupe": ["Triplet Loupe", 34], "linen-tester": ["Folding Linen Tester", 18] },
    { options: { power: ["6x", "10x", "20x"] } },
  ),
  routes: storefront({
    name: "Loupe & Lens",
    locale: "en-NZ",
    currency: "NZD",
    head: APP,
    structured: true,
    paths: { list: "/optics/", product: "/optics/:id/", add: "/.netlify/functions/cart" },
    card: (p, s) =>
      `<sl-card><img slot="image" src="/assets/photo.svg" alt="" width="220"><a href="${s.link(p)}">${p.name}</a><div slot="footer">${s.price(p.price)}</div></sl-card>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="power" label="Magnification" placeholder="Select one" required>${each(p.options.power, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Add to cart</sl-button>`,
      ),
    added: (s) => ({ count: s.shop.count, html: s.lines() }),
    cart: (s) => `${s.lines()}<sl-button variant="primary" href="/checkout">Checkout</sl-button>`,
    checkout: (s) =>
      `<h1>Checkout</h1><form method="post">${each(Object.entries({ email: "Email", name: "Full name", address: "Delivery address", postcode: "Postcode" }), ([name, label]) => `<sl-input name="${name}" label="${label}" required></sl-input>`)}${s.lines()}<sl-button type="submit" variant="success">Confirm and pay</sl-button></form>`,
    end: () =>
      '<sl-drawer label="Your cart"><div id="drawer-lines"></div><sl-button slot="footer" variant="primary" href="/checkout">Checkout</sl-button></sl-drawer>',
  }),
};
