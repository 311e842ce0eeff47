// Magento Luma: swatches made of divs, and a Knockout minicart fed by customer sections.
import { catalog, each, inputs, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    ".swatch-option",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("[name=username]"),
  ],
  products: catalog(
    { "felling-axe-mask": ["Felling Axe Mask", 42], "overstrike-collar": ["Overstrike Collar", 27] },
    { options: { "super_attribute[93]": ["Tan", "Black"] } },
  ),
  routes: storefront({
    name: "Tamarack Leather",
    locale: "en-CA",
    currency: "CAD",
    paths: {
      list: "/gear/sheaths.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".swatch-option{display:inline-block;width:34px;height:24px;margin:6px;border:1px solid;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:320px;background:#fff;border:1px solid;padding:20px;z-index:3}.mage-error{color:#e02}.message-success{background:#e5efe5;padding:12px}",
    cartLink: () =>
      `<div class="minicart-wrapper" data-block="minicart"><a class="action showcart" href="/checkout/cart/" data-bind="click:()=>open(!open())">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><!-- ko ifnot:cart().count -->You have no items in your shopping cart.<!-- /ko --><!-- ko if:cart().count --><button id="top-cart-btn-checkout" type="button" data-bind="click:()=>location.assign('/checkout/#shipping')">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' Qty: '+quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div>`,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p, 240)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">As low as ${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      `<div id="messages" role="alert"></div><p>IN STOCK</p><form id="product_addtocart_form" method="post" action="${s.paths.add}"><input type="hidden" name="product" value="${p.id}"><input type="hidden" name="form_key" value="p0Xw7KqL2"><div class="swatch-attribute"><span id="colour">Color</span><div role="listbox" aria-labelledby="colour">${each(["Tan", "Black"], (c) => `<div class="swatch-option color" role="option" tabindex="0" aria-checked="false" aria-label="${c}" style="background:${c}"></div>`)}</div><input class="swatch-input" name="super_attribute[93]" hidden><div class="mage-error" hidden>This is a required field.</div></div><label>Qty <input name="qty" type="number" value="1"></label><p><button id="product-addtocart-button" title="Add to Cart">Add to Cart</button></p></form>`,
    checkout: () =>
      `<ul class="opc-progress-bar"><li>Shipping</li><li>Review &amp; Payments</li></ul><form id="co-shipping-form" method="post"><h2>Shipping Address</h2>${inputs("labelled", { username: "Email Address", firstname: "First Name", lastname: "Last Name", city: "City", telephone: "Phone Number" })}<button>Next</button></form>`,
    end: () => `<script>const mini={open:ko.observable(false),cart:ko.observable({lines:[]})};ko.applyBindings(mini,document.querySelector('.minicart-wrapper'));
const reload=()=>fetch('/customer/section/load/?sections=cart').then(r=>r.json()).then(d=>mini.cart(d.cart));reload();
const form=document.getElementById('product_addtocart_form');
if(form){const value=form.querySelector('.swatch-input'),all=form.querySelectorAll('.swatch-option');
all.forEach(o=>o.onclick=()=>{all.forEach(x=>{x.classList.toggle('selected',x===o);x.ariaChecked=x===o});value.value=o.ariaLabel});
form.onsubmit=async e=>{e.preventDefault();form.querySelector('.mage-error').hidden=!!value.value;if(!value.value)return;await fetch(form.action,{method:'POST',body:new FormData(form)});await reload();messages.innerHTML='<div class="message-success">You added '+document.querySelector('h1').textContent+' to your <a href="/checkout/cart/">shopping cart</a>.</div>'}}</script>`,
    routes: ({ shop, paths }) => ({
      "GET /customer/section/load/": () => ({ cart: shop.cart }),
      [`POST ${paths.add}`]: ({ data }) => (shop.add(data.product, data, data.qty) ? [] : { backUrl: "/" }),
    }),
  }),
};
