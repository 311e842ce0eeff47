// A Luma-like theme: text swatches, and a Knockout minicart fed by customer sections.
import { catalog, each, inputs, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    (tab) => tab.waitForLoadState(),
    ".swatch-option >> nth=1",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-username"),
  ],
  products: catalog(
    { "tig-gloves": ["Goatskin TIG Gloves", 24], "mig-gauntlets": ["Cowhide MIG Gauntlets", 31] },
    { options: { "super_attribute[144]": ["M", "L", "XL"] } },
  ),
  routes: storefront({
    name: "Gauge & Glove",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/welding/gloves.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cHM/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:300px;padding:20px;background:#fff;border:1px solid #bbb}.swatch-option{display:inline-block;padding:6px 14px;margin:6px;background:#eee;cursor:pointer}.swatch-option[aria-checked=true]{outline:2px solid #f50}.mage-error{color:#e02b27}",
    cartLink: () =>
      `<div data-block="minicart" class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:()=>shown(!shown())">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:shown"><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' — Qty '+quantity"></li></ol><!-- ko if:cart().count --><button id="top-cart-btn-checkout" type="button" onclick="location.href='/checkout/#shipping'">Proceed to Checkout</button><p><a href="/checkout/cart/">View and Edit Cart</a></p><!-- /ko --><strong data-bind="visible:!cart().count">You have no items in your shopping cart.</strong></div></div>`,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">As low as ${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      `<div class="stock available">IN STOCK</div><div data-bind="html:message" role="alert"></div>${s.addForm(p, `<input type="hidden" name="form_key" value="q8RzT1"><div class="swatch-attribute size"><span id="size-label">Size</span><div role="listbox" aria-labelledby="size-label">${each(p.options["super_attribute[144]"], (v) => `<div class="swatch-option text" role="option" tabindex="0" data-bind="click:()=>size('${v}'),attr:{'aria-checked':String(size()==='${v}')}">${v}</div>`)}</div><input type="hidden" name="super_attribute[144]" data-bind="value:size"></div><button id="product-addtocart-button" class="action primary tocart" title="Add to Cart">Add to Cart</button>`, `data-bind="submit:send"`)}`,
    added: () => [],
    end: () =>
      `<script>const vm={cart:ko.observable({lines:[],count:0}),shown:ko.observable(false),size:ko.observable(''),message:ko.observable(''),async send(form){if(!vm.size())return vm.message('<div class="mage-error">This is a required field.</div>');await fetch(form.action,{method:'POST',body:new FormData(form)});await reload();vm.message('<div class="message-success">You added this item to your <a href="/checkout/cart/">shopping cart</a>.</div>')}};const reload=()=>fetch('/customer/section/load/?sections=cart').then(r=>r.json()).then(d=>vm.cart(d.cart));ko.applyBindings(vm);reload()</script>`,
    checkout: (s) =>
      `<ul class="opc-progress-bar"><li>Shipping</li><li>Review &amp; Payments</li></ul><form id="co-shipping-form" onsubmit="return false"><div class="step-title">Shipping Address</div>${inputs("labelled", { username: "Email Address", firstname: "First Name", "street[0]": "Street Address", postcode: "Zip/Postal Code" })}<button data-role="opc-continue">Next</button></form>${s.lines()}`,
    routes: (s) => ({ "GET /customer/section/load/": () => ({ cart: s.shop.cart }) }),
  }),
};
