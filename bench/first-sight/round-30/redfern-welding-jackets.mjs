import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "split-hide-jacket": ["Split Hide Welding Jacket", 129],
      "fr-cotton-jacket": ["FR Cotton Jacket", 69],
      "cape-sleeves": ["Cape Sleeves", 54],
    },
    { options: { size: ["M", "L", "XL"], color: ["Tan", "Black"] } },
  ),
  solution: [
    "article a",
    "[data-option-label=L]",
    "[data-option-label=Tan]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Redfern Trade Gear",
    locale: "en-AU",
    currency: "AUD",
    head: APP,
    paths: { product: "/jackets/:id.html", add: "/checkout/cart/add", cart: "/checkout/cart/", checkout: "/checkout/" },
    css: ".swatch-option{display:inline-block;min-width:36px;height:28px;margin:4px;border:1px solid #aaa;text-align:center;cursor:pointer;vertical-align:top}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative}.block-minicart{position:absolute;right:0;width:300px;background:#fff;padding:16px;box-shadow:0 2px 8px #888}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click: toggle">My Cart <span class="counter-number" data-bind="text: cart().count || ''"></span></a><div class="block-minicart" style="display:none" data-bind="visible: open"><p data-bind="visible: !cart().count">You have no items in your shopping cart.</p><!-- ko if: cart().count --><button id="top-cart-btn-checkout" data-bind="click: checkout">Proceed to Checkout</button><ol data-bind="foreach: cart().lines"><li data-bind="text: name + ' × ' + quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `${each(Object.entries(p.options), ([name, values]) => `<div class="swatch-attribute"><span id="l-${name}">${name}</span><div role="listbox" aria-labelledby="l-${name}">${each(values, (v) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" aria-label="${v}" data-option-label="${v}" ${name === "color" ? `style="background:${v}">` : `>${v}`}</div>`)}</div><input type="hidden" name="${name}"></div>`)}<button id="product-addtocart-button">Add to Cart</button><div id="messages" role="alert"></div>`,
      ),
    added: () => ({}),
    routes: (s) => ({ "GET /customer/section/load": () => s.shop.cart }),
  }),
};
