import { APP, catalog, each, see, storefront } from "../kit/index.ts";

/** Swatches and a mini cart drawn by Knockout. */
export default {
  expected: "works",
  products: catalog(
    { "upland-pant": ["Upland Brush Pant", 98], "flush-chaps": ["Flush Chaps", 72] },
    { options: { waist: ["30", "32", "34", "36"], inseam: ["30", "32", "34"] } },
  ),
  solution: [
    "article a",
    "[data-code=waist] [data-label='34']",
    "[data-code=inseam] [data-label='32']",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Switchgrass Field Co.",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/men/pants.html",
      product: "/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: APP,
    css: ".swatch-option{display:inline-block;padding:6px 14px;margin:4px;background:#eee;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative}.block-minicart{position:absolute;right:0;width:280px;background:#fff;padding:20px;box-shadow:0 2px 6px #888}.mage-error{color:#d00}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click: toggle">My Cart <span data-bind="text: cart().count || ''"></span></a><div class="block-minicart" style="display:none" data-bind="visible: open"><p data-bind="visible: !cart().count">You have no items in your shopping cart.</p><div data-bind="visible: cart().count"><button id="top-cart-btn-checkout" data-bind="click: checkout">Proceed to Checkout</button><ol data-bind="foreach: cart().lines"><li data-bind="text: name"></li></ol><a href="/checkout/cart/">View and Edit Cart</a></div></div></div>`,
    buy: (p, s) =>
      `<div class="message-success" role="alert" hidden>You added ${p.name} to your <a href="/checkout/cart/">shopping cart</a>.</div>${s.addForm(p, `${each(Object.entries(p.options), ([code, values]) => `<div class="swatch-attribute" data-code="${code}"><span style="text-transform:capitalize" id="l-${code}">${code}</span><div role="listbox" aria-labelledby="l-${code}">${each(values, (v) => `<div class="swatch-option text" role="option" tabindex="0" aria-checked="false" data-label="${v}">${v}</div>`)}</div><input type="hidden" name="${code}"><div class="mage-error" hidden>This is a required field.</div></div>`)}<button id="product-addtocart-button">Add to Cart</button>`)}`,
    added: (s) => s.shop.cart,
    routes: (s) => ({ "GET /customer/section/load": () => s.shop.cart }),
  }),
};
