// Magento Luma: swatches, and a Knockout minicart that is filled from customer sections.
import { catalog, each, inputs, picture, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    ".swatch-option",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#customer-email"),
  ],
  products: catalog(
    {
      "mushroom-vent": ["Mushroom Vent", 48],
      "mooring-cleat": ["Mooring Cleat", 22],
      "porthole-liner": ["Porthole Liner", 36],
    },
    { options: { finish: ["Polished", "Antique", "Chrome"] } },
  ),
  routes: storefront({
    name: "Lockkeeper Brass",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/deck-fittings.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".swatch-option{display:inline-block;border:1px solid #aaa;padding:6px;margin:6px;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:320px;padding:20px;background:#fff;border:1px solid #bbb}.mage-error{color:#e02b27}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:()=>open(!open())">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><!-- ko if: cart().count --><button id="top-cart-btn-checkout" data-bind="click:()=>location.assign('/checkout/#shipping')">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' Qty: '+quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --><p data-bind="hidden:cart().count">You have no items in your shopping cart.</p></div></div>`,
    card: (p, s) =>
      `<div class="product-item-info">${picture(p, 240)}<strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">As low as ${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      `<div class="messages" role="alert"></div><form id="product_addtocart_form" action="${s.paths.add}" method="post"><input type="hidden" name="product" value="${p.id}"><span id="option-label-finish">Finish</span><div role="listbox" aria-labelledby="option-label-finish" aria-required="true">${each(p.options.finish, (v) => `<div class="swatch-option text" role="option" aria-checked="false" tabindex="0">${v}</div>`)}</div><input type="hidden" name="super_attribute[141]"><div class="mage-error" hidden>This is a required field.</div><label>Qty <input name="qty" type="number" value="1"></label><button id="product-addtocart-button" title="Add to Cart">Add to Cart</button></form>`,
    end: () => `<script>
const model={open:ko.observable(false),cart:ko.observable({})},reload=()=>fetch('/customer/section/load/?sections=cart').then(r=>r.json()).then(r=>model.cart(r.cart));
ko.applyBindings(model,document.querySelector('.minicart-wrapper'));reload();
const f=document.getElementById('product_addtocart_form'),swatches=document.querySelectorAll('.swatch-option');
swatches.forEach(o=>o.onclick=()=>{swatches.forEach(x=>{x.classList.toggle('selected',x===o);x.ariaChecked=x===o});f['super_attribute[141]'].value=o.textContent});
f?.addEventListener('submit',async e=>{e.preventDefault();const chosen=!!f['super_attribute[141]'].value;f.querySelector('.mage-error').hidden=chosen;if(!chosen)return;await fetch(f.action,{method:'POST',body:new FormData(f)});await reload();document.querySelector('.messages').innerHTML='<div class="message-success">You added this item to your <a href="/checkout/cart/">shopping cart</a>.</div>'})</script>`,
    checkout: () =>
      `<ul class="opc-progress-bar"><li>Shipping</li><li>Review &amp; Payments</li></ul><form class="form-login"><label>Email Address <input id="customer-email" type="email" name="username"></label><p>You can create an account after checkout.</p></form><form id="co-shipping-form" method="post">${inputs("labelled", { firstname: "First Name", lastname: "Last Name", city: "City", postcode: "Postal Code" })}<button>Place Order</button></form>`,
    routes: (s) => ({
      [`POST ${s.paths.add}`]: ({ data }) =>
        status(s.shop.add(data.product, { finish: data["super_attribute[141]"] }, data.qty) ? 200 : 400, []),
      "GET /customer/section/load/": () => ({ cart: s.shop.cart }),
    }),
  }),
};
