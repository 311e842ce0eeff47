// Knockout totals a minimum of 25.
import { catalog, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 25,
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "[data-role=proceed-to-checkout]",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "cake-box": ["Cake box", 1.2], "pie-tray": ["Pie tray", 0.4] }),
  routes: storefront({
    name: "Geelong Bakery Supply",
    locale: "en-AU",
    currency: "AUD",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><p><a class="product-item-link" href="${s.link(p)}">${p.name}</a></p><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" data-role="proceed-to-checkout" onclick="location.href='/checkout'"><span>${s.words.checkout}</span></button>`,
    head: script("knockout/build/output/knockout-latest.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<p>Minimum order: 25</p><label>Qty <input type="number" name="quantity" min="25" step="25" data-bind="value:qty"></label><p data-bind="text:'$'+(qty()*${p.price}).toFixed(2)"></p><button>${s.words.add}</button>`)}<script>ko.applyBindings({qty:ko.observable(25)},buy)</script>`,
  }),
};
