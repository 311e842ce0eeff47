import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "ink-tube": ["Soy Ink Tube, 1000 ml", 44], "test-pot": ["Test Pot, 100 ml", 9] },
    { options: { shade: ["Teal", "Sunflower", "Coral"] } },
  ),
  solution: [
    "h3",
    "sl-select",
    "sl-option[value=Coral]",
    "#buy sl-button",
    "sl-drawer sl-button",
    see("sl-input[name=email]"),
  ],
  routes: storefront({
    name: "Halftone Supply",
    locale: "en-CA",
    currency: "CAD",
    head: APP,
    cartLink: (site) =>
      `<sl-button href="/cart" pill>Cart <sl-badge pill id="count">${site.shop.count}</sl-badge></sl-button>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<sl-select name="shade" label="Shade" placeholder="Pick a shade" required>${each(product.options.shade, (shade) => `<sl-option value="${shade}">${shade}</sl-option>`)}</sl-select><p><sl-button type="submit" variant="primary">Add to cart</sl-button></p>`,
      ),
    added: (site) => ({ count: site.shop.count, html: site.lines() }),
    end: () =>
      `<sl-drawer label="Your cart"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/checkout">Check out</sl-button></sl-drawer>`,
    checkout: () =>
      `<h1>Checkout</h1><form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="name" label="Full name" required></sl-input><sl-input name="street" label="Address" required></sl-input><p><sl-button type="submit" variant="primary">Place order</sl-button></p></form>`,
  }),
};
