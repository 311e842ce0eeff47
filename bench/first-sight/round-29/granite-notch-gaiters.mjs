import { APP, catalog, each, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "scree-gaiter": ["Scree Low Gaiter", 29],
      "alpine-gaiter": ["Alpine Full Gaiter", 59],
      "snake-gaiter": ["Canyon Snake Gaiter", 84],
    },
    { options: { size: ["S", "M", "L"], color: ["Black", "Olive", "Navy"] } },
  ),
  solution: [
    "article a",
    "[data-option-label=M]",
    "[data-option-label=Olive]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Granite Notch",
    locale: "en-US",
    currency: "USD",
    head: APP,
    paths: {
      list: "/gear.html",
      product: "/gear/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    css: ".swatch-option{display:inline-block;min-width:36px;height:28px;margin:4px;border:1px solid #ccc;text-align:center;vertical-align:top;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:300px;padding:20px;background:#fff;box-shadow:0 2px 8px #777}.message-success{background:#e5efe5;padding:12px}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click: toggle">My Cart <span class="counter-number" data-bind="text: count"></span></a><div class="block-minicart" style="display:none" data-bind="visible: open"><p data-bind="visible: !count()">You have no items in your shopping cart.</p><div data-bind="if: count"><button id="top-cart-btn-checkout" data-bind="click: checkout">Proceed to Checkout</button><ol data-bind="foreach: lines"><li data-bind="text: name"></li></ol><a href="/checkout/cart/">View and Edit Cart</a></div></div></div>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `${each(Object.entries(product.options), ([code, values]) => `<div class="swatch-attribute"><span id="label-${code}" style="text-transform:capitalize">${code}</span><div role="listbox" aria-labelledby="label-${code}">${each(values, (value) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" aria-label="${value}" data-option-label="${value}"${code === "color" ? ` style="background:${value}">` : `>${value}`}</div>`)}</div><input type="hidden" name="${code}"><div class="mage-error" hidden>This is a required field.</div></div>`)}<p><button id="product-addtocart-button">Add to Cart</button></p>`,
      ),
    added: () => pause(900).then(() => ({})),
    routes: ({ shop }) => ({ "GET /customer/section/load": () => shop.cart }),
  }),
};
