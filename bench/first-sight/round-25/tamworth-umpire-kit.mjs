import { APP, catalog, each, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "plate-coat": ["Plate Coat", 129], "base-shirt": ["Base Shirt", 42], pullover: ["Convertible Pullover", 68] },
    { options: { color: ["Navy", "Black"], size: ["M", "L", "XL"] } },
  ),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    '[aria-label="Navy"]',
    '[aria-label="L"]',
    "#buy button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Tamworth Umpire Kit",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: { list: "/apparel.html", product: "/apparel/:id.html", cart: "/checkout/cart/", checkout: "/checkout/" },
    css: ".swatch-option{display:inline-block;min-width:36px;height:28px;margin:4px;border:1px solid #ccc;text-align:center;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative}.block-minicart{position:absolute;right:0;width:280px;padding:20px;background:#fff;box-shadow:0 3px 8px #888}.mage-error{color:#d00}",
    cartLink: (s) =>
      `<div class="minicart-wrapper" data-count="${s.shop.count}"><a class="action showcart" href="/checkout/cart/" data-bind="click:toggle"><span class="sr-only">My Cart</span>🛒 <span data-bind="text:count"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><p><b data-bind="text:count"></b> Item in Cart</p><button id="top-cart-btn-checkout" data-bind="click:checkout,visible:count">Proceed to Checkout</button><p><a href="/checkout/cart/">View and Edit Cart</a></p></div></div>`,
    buy: (p, s) =>
      `<div id="messages" role="alert"></div>${s.addForm(p, `${each(Object.entries(p.options), ([key, values]) => `<div class="swatch-attribute"><span id="label-${key}">${key}</span><div role="listbox" aria-labelledby="label-${key}">${each(values, (v) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" aria-label="${v}" ${key === "color" ? `style="background:${v}">` : `>${v}`}</div>`)}</div><input type="hidden" name="${key}"><div class="mage-error" hidden>This is a required field.</div></div>`)}<button class="action tocart">Add to Cart</button>`)}`,
    added: (s) => pause(900).then(() => s.shop.cart),
  }),
};
