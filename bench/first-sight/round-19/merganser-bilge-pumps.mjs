// A static site with Shoelace controls and a drawer.
import { APP, catalog, each, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["sl-card a", "sl-select", "sl-option", "#put", "sl-drawer sl-button", see("sl-input[name=address]")],
  products: catalog(
    { "hand-pump": ["Kayak Hand Pump", 36], "foot-pump": ["Bulkhead Foot Pump", 98] },
    { options: { hose: ["Short", "Long"] } },
  ),
  routes: storefront({
    name: "Merganser",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: { list: "/pumps/", product: "/pumps/:id/", add: "/.netlify/functions/cart" },
    card: (p, s) =>
      `<sl-card>${picture(p)}<a href="${s.link(p)}">${p.name}</a><div slot="footer">${s.price(p.price)}</div></sl-card>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="hose" label="Hose length" placeholder="Choose" required>${each(p.options.hose, (h) => `<sl-option value="${h}">${h}</sl-option>`)}</sl-select><br><sl-button id="put" type="submit" variant="primary">Add to cart</sl-button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<sl-drawer label="Your cart"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/checkout">Check out</sl-button></sl-drawer>`,
    checkout: (s) =>
      `<h1>Checkout</h1>${s.lines()}<form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="recipient" label="Full name" required></sl-input><sl-input name="address" label="Shipping address" required></sl-input><sl-button type="submit">Place order</sl-button></form>`,
  }),
};
