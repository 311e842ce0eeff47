import { APP, catalog, each, pause, see, storefront, wait } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "rope-knot.html": ["Rope Knot Door Stop", 38], "iron-wedge.html": ["Cast Iron Wedge", 21] },
    { options: { finish: ["Natural", "Black", "Navy"] } },
  ),
  routes: storefront({
    name: "Ravensworth Home",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: {
      list: "/hallway.html",
      product: "/hallway/:id",
      add: "/checkout/cart/add",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    css: ".minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:280px;padding:20px;background:#fff;box-shadow:0 3px 8px #888;z-index:9}.swatch-option{display:inline-block;border:1px solid #aaa;padding:6px 14px;margin:4px;cursor:pointer}.selected{outline:2px solid #f50}.mage-error{color:#c00}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:toggle">My Cart <span data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><!-- ko ifnot:cart().count -->You have no items in your shopping cart.<!-- /ko --><!-- ko if:cart().count --><button id="top-cart-btn-checkout" data-bind="click:checkout">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' × '+quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>IN STOCK</p><span id="finish-label">Finish</span><div role="listbox" aria-labelledby="finish-label">${each(p.options.finish, (v) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" data-bind="click:choose">${v}</div>`)}</div><input type="hidden" name="finish" data-bind="value:finish"><p class="mage-error" data-bind="text:error"></p><button id="product-addtocart-button" disabled data-bind="enable:label()==='Add to Cart',text:label">Add to Cart</button><p role="alert" data-bind="html:message"></p>`,
        'data-bind="submit:add"',
      ),
    added: () => pause(900).then(() => ({})),
    routes: (s) => ({ "GET /customer/section/load": () => pause(500).then(() => s.shop.cart) }),
  }),
  solution: [
    "text=Rope Knot",
    wait(500),
    ".swatch-option",
    "#product-addtocart-button",
    see("text=You added"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-email"),
  ],
};
