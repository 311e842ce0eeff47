// A static site with Shoelace's select, buttons and drawer.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["sl-card a", "sl-select", "sl-option", "#add", "#pay", see("sl-input")],
  products: catalog(
    { "beam-70": ["Beam 70 headlight", 89], "ember-rear": ["Ember rear light", 42] },
    { options: { mount: ["Fork", "Handlebar"] } },
  ),
  routes: storefront({
    name: "Voltaic",
    locale: "en-IE",
    currency: "EUR",
    paths: { list: "/lights", product: "/lights/:id", add: "/.netlify/functions/cart" },
    head: APP,
    css: ":not(:defined){visibility:hidden}sl-select{margin-bottom:16px}",
    header: (s) =>
      `<header><a href="/">⚡ Voltaic</a><a href="/lights">Lights</a><sl-button id="open" pill>Cart <sl-badge pill>${s.shop.count}</sl-badge></sl-button></header>`,
    card: (p, s) =>
      `<sl-card><img slot="image" src="/assets/photo.svg" alt="" width="240"><a href="${s.link(p)}">${p.name}</a><div slot="footer">${s.price(p.price)}</div></sl-card>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<sl-select name="mount" label="Mount" placeholder="Choose" required>${each(p.options.mount, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><sl-button id="add" type="submit" variant="primary">Add to cart</sl-button>`,
      ),
    added: (s) => ({ count: s.shop.count, html: s.lines() }),
    end: (s) =>
      `<sl-drawer label="Cart"><div id="lines">${s.lines()}</div><sl-button id="pay" slot="footer" variant="primary" href="/checkout">Checkout</sl-button></sl-drawer>`,
    checkout: (s) =>
      `<h1>Checkout</h1><form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="name" label="Name" required></sl-input><sl-input name="street" label="Street address" required></sl-input><sl-input name="eircode" label="Eircode"></sl-input>${s.lines()}<sl-button type="submit">Place order</sl-button></form>`,
  }),
};
