import { APP, catalog, each, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "contender-gloves": ["Contender Sparring Gloves", 89], "ringside-gloves": ["Ringside Bag Gloves", 59] },
    { options: { weight: ["12 oz", "14 oz", "16 oz"], color: ["Black", "Maroon", "Navy"] } },
  ),
  solution: [
    "h3",
    "[aria-label='14 oz']",
    "[aria-label=Navy]",
    "#product-addtocart-button",
    see("text=You added"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Southpaw",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: { product: "/gloves/:id.html", cart: "/checkout/cart/", checkout: "/checkout/" },
    css: ".swatch{display:inline-block;min-width:44px;height:28px;margin:4px;border:1px solid #aaa;cursor:pointer;vertical-align:top;text-align:center}.swatch[aria-checked=true]{outline:2px solid #f50}.minicart{position:relative}.dropdown{position:absolute;right:0;width:280px;padding:20px;background:#fff;box-shadow:0 2px 8px #777;z-index:5}",
    cartLink: () =>
      `<div class="minicart"><a class="showcart" href="/checkout/cart/" data-bind="click: toggle">🛒<span class="sr-only">My Cart</span> <span data-bind="text: cart().count || ''"></span></a><div class="dropdown" style="display:none" data-bind="visible: open"><p data-bind="visible: !cart().count">You have no items in your shopping cart.</p><div data-bind="if: cart().count"><button id="top-cart-btn-checkout" data-bind="click: checkout">Proceed to Checkout</button><ol data-bind="foreach: cart().lines"><li data-bind="text: name"></li></ol><a href="/checkout/cart/">View and Edit Cart</a></div></div></div>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `${each(Object.entries(product.options), ([name, values]) => `<div><span id="label-${name}" style="text-transform:capitalize">${name}</span><div role="listbox" aria-labelledby="label-${name}">${each(values, (value) => `<div class="swatch" role="option" tabindex="0" aria-checked="false" aria-label="${value}" data-bind="click: choose" ${name === "color" ? `style="background:${value}">` : `>${value}`}</div>`)}<input type="hidden" name="${name}"></div></div>`)}<p><button id="product-addtocart-button" data-bind="text: busy() ? 'Adding...' : 'Add to Cart', disable: busy"></button></p><p role="alert" data-bind="text: message"></p>`,
        `data-bind="submit: add"`,
      ),
    added: (site) => pause(700).then(() => site.shop.cart),
    routes: (site) => ({ "GET /customer/section/load": () => pause(400).then(() => site.shop.cart) }),
  }),
};
