import { APP, catalog, each, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      klassiek: ["Tuinklomp Klassiek", 24.95],
      gevoerd: ["Tuinklomp Gevoerd", 32.5],
      instapper: ["Lichte instapper", 19.95],
    },
    { options: { maat: ["38", "40", "42", "44"], kleur: ["Groen", "Zwart"] }, soldOut: ["38"] },
  ),
  solution: [
    "article a",
    ".swatch-option[aria-label='42']",
    ".swatch-option[aria-label=Groen]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Tuinklompen Salland",
    locale: "nl-NL",
    currency: "EUR",
    head: script("knockout/build/output/knockout-latest.js") + APP,
    paths: { list: "/klompen.html", product: "/:id.html", cart: "/checkout/cart/", checkout: "/checkout/" },
    css: ".swatch-option{display:inline-block;min-width:34px;height:30px;margin:4px;border:1px solid #aaa;text-align:center;cursor:pointer}.selected{outline:2px solid #f50}.swatch-option.disabled{opacity:.3}.block-minicart{position:absolute;right:16px;top:80px;background:#fff;padding:24px;box-shadow:0 2px 8px #0005}",
    cartLink: () =>
      `<div id="minicart"><a class="action showcart" href="/checkout/cart/" data-bind="click:toggle">Winkelwagen <span data-bind="text:count"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><ul data-bind="foreach:lines"><li data-bind="text:name"></li></ul><p data-bind="hidden:count">U heeft geen producten in uw winkelwagen.</p><button id="top-cart-btn-checkout" data-bind="visible:count,click:checkout">Ga naar afrekenen</button><p><a href="/checkout/cart/">Bekijk en bewerk winkelwagen</a></p></div></div>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `${each(Object.entries(product.options), ([name, values]) => `<div class="swatch-attribute"><span id="label-${name}">${name}</span><div role="listbox" aria-labelledby="label-${name}">${each(values, (value) => `<div class="swatch-option ${value === "38" ? "disabled" : ""}" role="option" tabindex="0" aria-checked="false" aria-label="${value}" ${name === "kleur" ? `style="background:${value === "Groen" ? "#375" : "#111"}">` : `>${value}`}</div>`)}</div><input type="hidden" name="${name}"></div>`)}<button id="product-addtocart-button">In winkelwagen</button><p id="message" role="alert"></p>`,
      ),
    added: (site) => site.shop.cart,
    routes: (site) => ({ "GET /customer/section/load": () => site.shop.cart }),
  }),
};
