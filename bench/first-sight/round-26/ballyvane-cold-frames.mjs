import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { single: ["Single-light Cold Frame", 165], double: ["Double-light Cold Frame", 255] },
    { options: { glazing: ["Glass", "Polycarbonate"] } },
  ),
  solution: [
    "product-tile a",
    "md-outlined-select",
    "md-select-option[value=Glass]",
    "#buy md-filled-button",
    "md-dialog md-filled-button",
    "text=Proceed to checkout",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Ballyvane Garden Joinery",
    locale: "en-IE",
    currency: "EUR",
    head: APP,
    card: (product, site) =>
      `<product-tile name="${product.name}" price="${site.price(product.price)}" url="${site.link(product)}"></product-tile>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<md-outlined-select name="glazing" label="Glazing" required>${each(product.options.glazing, (value) => `<md-select-option value="${value}"><div slot="headline">${value}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button type="submit" style="padding-inline:24px">Add to cart</md-filled-button></p>`,
      ),
    added: (site) => site.shop.cart,
    end: () =>
      `<md-dialog><div slot="headline">Added to your cart</div><div slot="content">We deliver flat-packed within ten days.</div><div slot="actions"><md-text-button id="stay">Keep browsing</md-text-button><md-filled-button href="/cart">Review cart</md-filled-button></div></md-dialog>`,
  }),
};
