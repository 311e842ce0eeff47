import { APP, catalog, each, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "duck-coverall": ["Insulated Duck Coverall", 119], "twill-coverall": ["Short-Sleeve Twill Coverall", 54] },
    { options: { color: ["Brown", "Navy"], size: ["S", "M", "L", "XL"] }, soldOut: ["S"] },
  ),
  solution: [
    "article a",
    "[data-option-label=Navy]",
    "[data-option-label=L]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Big Sioux Workwear",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/men/coveralls.html",
      product: "/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: APP,
    css: ".swatch-option{display:inline-block;min-width:34px;height:28px;margin:4px;border:1px solid #aaa;text-align:center;vertical-align:top;cursor:pointer}.swatch-option.selected{outline:2px solid #f50}.swatch-option.disabled{opacity:.3;pointer-events:none}.minicart-wrapper{position:relative}.block-minicart{position:absolute;right:0;width:300px;padding:20px;background:#fff;box-shadow:0 2px 8px #888;z-index:9}.mage-error{color:#c00}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click: toggle">🛒<span class="sr-only">My Cart</span> <span data-bind="text: cart().count || ''"></span></a><div class="block-minicart" style="display:none" data-bind="visible: open"><p data-bind="visible: !cart().count">You have no items in your shopping cart.</p><div data-bind="if: cart().count"><button id="top-cart-btn-checkout" data-bind="click: checkout">Proceed to Checkout</button><ol data-bind="foreach: cart().lines"><li data-bind="text: name + ' × ' + quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a></div></div></div>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `${each(Object.entries(product.options), ([name, values]) => `<div class="swatch-attribute"><span id="label-${name}">${name}</span><div role="listbox" aria-labelledby="label-${name}">${each(values, (value) => `<div role="option" tabindex="0" aria-checked="false" aria-label="${value}" data-option-label="${value}" class="swatch-option ${value === "S" ? "disabled" : ""}" ${name === "color" ? `style="background:${value}"` : ""}>${name === "size" ? value : ""}</div>`)}</div><input type="hidden" name="${name}"><div class="mage-error" hidden>This is a required field.</div></div>`)}<p><button id="product-addtocart-button">Add to Cart</button></p><div id="messages" role="alert"></div>`,
      ),
    added: (site) => site.shop.cart,
    routes: (site) => ({ "GET /customer/section/load": () => pause(400).then(() => site.shop.cart) }),
  }),
};
