// A Luma-like Magento theme: div swatches and a Knockout mini cart fed by customer sections.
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
    see("[name=firstname]"),
  ],
  products: catalog(
    { "reef-1200": ["Reef 1200 Primary Torch", 149], "cave-600": ["Cave 600 Backup Torch", 79] },
    { options: { "super_attribute[93]": ["Black", "Orange"] } },
  ),
  routes: storefront({
    name: "Marlin Dive Lights",
    locale: "en-AU",
    currency: "AUD",
    paths: {
      list: "/torches.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".minicart-wrapper{margin-left:auto;position:relative}.block-minicart{position:absolute;right:0;width:300px;padding:20px;background:#fff;box-shadow:0 2px 6px #777}.swatch-option{display:inline-block;width:34px;height:26px;margin:6px;cursor:pointer}.selected{outline:3px solid #f50}.mage-error{color:#c00}",
    header: () =>
      `<header class="page-header"><a class="logo" href="/">Marlin</a><a class="level-top" href="/torches.html">Torches</a><div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:toggle">My Cart <span class="counter-number" data-bind="text:cart().count"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><ol data-bind="foreach:cart().lines"><li><b data-bind="text:name"></b> Qty: <span data-bind="text:quantity"></span></li></ol><!-- ko if: cart().count --><button id="top-cart-btn-checkout" type="button" data-bind="click:go">Proceed to Checkout</button><p><a href="/checkout/cart/">View and Edit Cart</a></p><!-- /ko --><!-- ko ifnot: cart().count -->You have no items in your shopping cart.<!-- /ko --></div></div></header><div class="page messages" role="alert"></div>`,
    card: (p, s) =>
      `<div class="product-item-info"><a href="${s.link(p)}" tabindex="-1">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">As low as ${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      `<div class="stock available">In stock</div>${s.addForm(p, `<div class="swatch-attribute color"><span id="option-label-color">Colour</span><div role="listbox" aria-labelledby="option-label-color" aria-required="true">${each(["Black", "Orange"], (c) => `<div class="swatch-option color" role="option" tabindex="0" aria-checked="false" aria-label="${c}" style="background:${c}"></div>`)}</div><input class="swatch-input" name="super_attribute[93]" hidden><div class="mage-error" hidden>This is a required field.</div></div><label>Qty <input name="quantity" type="number" value="1"></label><p><button id="product-addtocart-button" class="action primary tocart">Add to Cart</button></p>`)}`,
    added: () => [],
    end: () => `<script>const q=s=>document.querySelector(s),vm={cart:ko.observable({lines:[],count:0}),open:ko.observable(false),toggle(){vm.open(!vm.open())},go(){location="/checkout/#shipping"}};ko.applyBindings(vm,q(".minicart-wrapper"));
const reload=()=>fetch("/customer/section/load/?sections=cart").then(r=>r.json()).then(d=>vm.cart(d.cart));reload();
const swatches=document.querySelectorAll(".swatch-option");swatches.forEach(o=>o.onclick=()=>{swatches.forEach(x=>{x.classList.toggle("selected",x===o);x.ariaChecked=x===o});q(".swatch-input").value=o.ariaLabel});
q("#buy")?.addEventListener("submit",async e=>{e.preventDefault();if(!(q(".mage-error").hidden=!!q(".swatch-input").value))return;const b=q(".tocart");b.textContent="Adding...";await fetch(e.target.action,{method:"POST",body:new FormData(e.target)});await reload();b.textContent="Add to Cart";q(".messages").innerHTML='<div class="message-success">You added '+q("h1").textContent+' to your <a href="/checkout/cart/">shopping cart</a>.</div>'})</script>`,
    cart: (s) =>
      `${s.lines()}<ul class="checkout-methods-items"><li><button type="button" data-role="proceed-to-checkout" onclick="location='/checkout/'">Proceed to Checkout</button></li></ul>`,
    checkout: () =>
      `<ul class="opc-progress-bar"><li>Shipping</li><li>Review &amp; Payments</li></ul><form id="co-shipping-form" method="post"><div class="step-title">Shipping Address</div>${inputs("labelled", { username: "Email Address", firstname: "First Name", lastname: "Last Name", "street[0]": "Street Address", postcode: "Postcode" })}<button>Place Order</button></form>`,
    routes: (s) => ({ "GET /customer/section/load/": () => ({ cart: s.shop.cart }) }),
  }),
};
