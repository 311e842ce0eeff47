// Shoelace web components over server-rendered pages.
import { APP, catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "sl-card a",
    "sl-select",
    "sl-option[value='200mm']",
    "sl-button[type=submit]",
    "sl-drawer sl-button",
    see("[name=postcode]"),
  ],
  products: catalog(
    { strap: ["Strap Bracket", 14], gallows: ["Gallows Bracket", 22] },
    { options: { depth: ["150mm", "200mm"] } },
  ),
  routes: storefront({
    name: "Purlin",
    locale: "en-NZ",
    currency: "NZD",
    head: stylesheet("@shoelace-style/shoelace/cdn/themes/light.css") + APP,
    paths: { list: "/brackets", product: "/brackets/:id", add: "/actions/commerce/cart/update-cart" },
    cartLink: () => `<sl-button href="/cart" pill>Cart</sl-button>`,
    card: (p, s) =>
      `<sl-card><img slot="image" src="/assets/photo.svg" width="220" alt=""><a href="${s.link(p)}">${p.name}</a><div slot="footer">${s.price(p.price)} each</div></sl-card>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="depth" label="Shelf depth" placeholder="Choose" required>${each(p.options.depth, (d) => `<sl-option value="${d}">${d}</sl-option>`)}</sl-select><br><sl-button type="submit" variant="primary">Add to cart</sl-button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<sl-drawer label="Your cart"><div id="drawer-lines"></div><sl-button slot="footer" variant="primary" href="/checkout">Checkout</sl-button></sl-drawer>`,
    checkout: (s) =>
      `<h1>Delivery</h1><form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="address" label="Street address" required></sl-input><sl-input name="postcode" label="Postcode" required></sl-input>${s.lines()}<sl-button type="submit">Place order</sl-button></form>`,
  }),
};
