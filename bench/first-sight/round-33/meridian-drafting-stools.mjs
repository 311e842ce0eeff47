import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { atelier: ["Atelier Drafting Stool", 210], saddle: ["Saddle Perch", 265], foundry: ["Foundry Screw Stool", 185] },
    { options: { seat: ["Ash", "Walnut", "Cork"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option[value=Walnut]",
    "#buy sl-button",
    "sl-drawer sl-button",
    see("sl-input"),
  ],
  routes: storefront({
    name: "Meridian Workshop",
    locale: "en-CA",
    currency: "CAD",
    head: APP,
    css: ":not(:defined){visibility:hidden}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="seat" label="Seat" placeholder="Select a material" required>${each(p.options.seat, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><p><sl-button type="submit" variant="primary">Add to bag</sl-button></p>`,
      ),
    added: (s) => ({ count: s.shop.count, html: s.lines() }),
    checkout: (s) =>
      `<h1>Delivery details</h1><form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="name" label="Full name" required></sl-input><sl-input name="street" label="Address" required></sl-input><p><sl-button type="submit" variant="primary">Pay now</sl-button></p></form>${s.lines()}`,
    end: () =>
      `<sl-drawer label="Your bag"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/checkout">Checkout</sl-button></sl-drawer>`,
  }),
};
