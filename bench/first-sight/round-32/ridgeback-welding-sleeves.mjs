import { APP, catalog, each, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "split-hide": ["Split Hide Sleeves", 34], "fr-cotton": ["FR Cotton Sleeves", 19], cape: ["Cape Sleeves", 58] },
    { options: { size: ["S", "M", "L"], color: ["Tan", "Black"] } },
  ),
  solution: [
    "article a",
    "[data-option-label=M]",
    "[data-option-label=Tan]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
  ],
  routes: storefront({
    name: "Ridgeback Welding",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/protection.html",
      product: "/gear/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: APP,
    css: ".swatch-option{display:inline-block;min-width:34px;height:30px;border:1px solid #aaa;margin:6px;text-align:center;cursor:pointer;vertical-align:top}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative}.block-minicart{position:absolute;right:0;width:260px;background:#fff;border:1px solid;padding:16px;z-index:5}.mage-error{color:#d22}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:toggle">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><!-- ko foreach:cart().lines --><p data-bind="text:name+' × '+quantity"></p><!-- /ko --><p data-bind="visible:!cart().count">You have no items in your shopping cart.</p><button id="top-cart-btn-checkout" data-bind="visible:cart().count,click:checkout">Proceed to Checkout</button></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `${each(Object.entries(p.options), ([code, values]) => `<div class="swatch-attribute"><span id="l-${code}">${code}</span><div role="listbox" aria-labelledby="l-${code}">${each(values, (v) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" aria-label="${v}" data-option-label="${v}" ${code === "color" ? `style="background:${v}">` : `>${v}`}</div>`)}</div><input type="hidden" name="${code}"><div class="mage-error" hidden>This is a required field.</div></div>`)}<button id="product-addtocart-button">Add to Cart</button><div id="messages" role="alert"></div>`,
      ),
    added: () => pause(600).then(() => ({})),
    routes: (s) => ({ "GET /customer/section/load": () => s.shop.cart }),
  }),
};
