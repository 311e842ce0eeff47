import { APP, catalog, each, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { chaps: ["Ridge Rain Chaps", 59], kilt: ["Rain Kilt", 38], mitts: ["Shell Mitts", 34] },
    { options: { size: ["S", "M", "L"], color: ["Slate", "Olive"] } },
  ),
  solution: [
    "article a",
    "[data-value=M]",
    "[data-value=Olive]",
    "#buy button",
    see("text=You added"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Cascade Trail Supply",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/:id.html", cart: "/checkout/cart", add: "/checkout/cart/add" },
    head: APP,
    css: ".swatch-option{display:inline-block;border:1px solid #aaa;padding:6px 14px;margin:4px;cursor:pointer}.selected{outline:2px solid #f50}#mini{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:280px;padding:20px;background:#fff;box-shadow:0 2px 8px #888}",
    cartLink: () =>
      `<div id="mini"><a class="showcart" href="/checkout/cart" data-bind="click:toggle">My Cart <span data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><p data-bind="visible:!cart().count">You have no items in your shopping cart.</p><!-- ko if: cart().count --><button id="top-cart-btn-checkout" data-bind="click:checkout">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' × '+quantity"></li></ol><a href="/checkout/cart">View and Edit Cart</a><!-- /ko --></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `${each(Object.entries(p.options), ([key, values]) => `<div class="swatch-attribute"><span style="text-transform:capitalize">${key}</span><div role="listbox" aria-label="${key}">${each(values, (v) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" data-value="${v}">${v}</div>`)}</div><input type="hidden" name="${key}"></div>`)}<button>Add to Cart</button><p id="message" role="alert"></p>`,
      ),
    added: (s) => s.shop.cart,
    routes: (s) => ({ "GET /customer/section/load": () => pause(400).then(() => s.shop.cart) }),
  }),
};
