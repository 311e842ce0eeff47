import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { single: ["Single Monitor Riser", 79], dual: ["Dual Monitor Shelf", 139], laptop: ["Laptop Lift", 59] },
    { options: { finish: ["Walnut", "Maple"] } },
  ),
  solution: [
    "article a",
    "sl-select",
    "sl-option[value=Maple]",
    "#add",
    "sl-drawer sl-button[href='/checkout']",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Longshore",
    locale: "en-US",
    currency: "USD",
    head: APP,
    words: { cart: "Bag" },
    css: ":not(:defined){visibility:hidden}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<sl-select name="finish" label="Finish" placeholder="Select a finish" required>${each(product.options.finish, (finish) => `<sl-option value="${finish}">${finish}</sl-option>`)}</sl-select><br><sl-button id="add" type="submit" variant="primary">Add to bag</sl-button>`,
      ),
    added: (site) => ({ count: site.shop.count, html: site.lines() }),
    end: () =>
      `<sl-drawer label="Your bag"><div id="lines"></div><sl-button slot="footer" variant="primary" href="/checkout">Secure checkout</sl-button></sl-drawer>`,
  }),
};
