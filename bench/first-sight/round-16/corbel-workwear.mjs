// A Luma-like Magento theme: div swatches, a Knockout minicart and a checkout behind a loader.
import { catalog, each, inputs, picture, script, see, storefront } from "../kit/index.ts";

const swatches = (code, values) =>
  `<div class="swatch-attribute" data-attribute-code="${code}"><span id="label-${code}">${code === "color" ? "Color" : "Waist"}</span><div role="listbox" aria-labelledby="label-${code}" aria-required="true">${each(values, (v) => `<div class="swatch-option text" role="option" tabindex="0" aria-checked="false" data-option-label="${v}">${v}</div>`)}</div><input type="hidden" name="${code}"><div class="mage-error" hidden>This is a required field.</div></div>`;

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    "[data-option-label='34']",
    "[data-option-label=Duck]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#co-shipping-form"),
  ],
  products: catalog(
    { "double-knee-pant": ["Double Knee Pant", 74], "carpenter-short": ["Carpenter Short", 52] },
    { options: { waist: ["32", "34", "36"], color: ["Duck", "Slate"] } },
  ),
  routes: storefront({
    name: "Corbel Workwear",
    locale: "en-CA",
    currency: "CAD",
    paths: {
      list: "/men/bottoms.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".swatch-option{display:inline-block;border:1px solid #bbb;padding:4px 14px;margin:4px;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:280px;background:#fff;border:1px solid #bbb;padding:16px}.mage-error{color:#d22}",
    cartLink: () =>
      `<div class="minicart-wrapper" data-block="minicart"><a class="action showcart" href="/checkout/cart/" data-bind="click:toggle">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><!-- ko ifnot: cart().count -->You have no items in your shopping cart.<!-- /ko --><!-- ko if: cart().count --><button id="top-cart-btn-checkout" type="button" onclick="location='/checkout/#shipping'">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' × '+quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div>`,
    card: (p, s) =>
      `<div class="product-item-info">${picture(p)}<strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">As low as ${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `${swatches("waist", p.options.waist)}${swatches("color", p.options.color)}<input type="hidden" name="form_key" value="Lq81xT"><button id="product-addtocart-button" class="action primary tocart">Add to Cart</button>`,
      ),
    added: () => [],
    end: () => `<script>const vm={cart:ko.observable({}),open:ko.observable(false),toggle(){vm.open(!vm.open())}};ko.applyBindings(vm,document.querySelector('.minicart-wrapper'));const reload=async()=>vm.cart((await(await fetch('/customer/section/load/?sections=cart')).json()).cart);reload();
      for(const o of document.querySelectorAll('.swatch-option'))o.onclick=()=>{for(const x of o.parentNode.children){x.classList.toggle('selected',x===o);x.ariaChecked=x===o}o.parentNode.nextSibling.value=o.dataset.optionLabel};
      document.forms.buy?.addEventListener('submit',async e=>{e.preventDefault();let ok=true;for(const i of e.target.querySelectorAll('.swatch-attribute input')){i.nextSibling.hidden=!!i.value;ok&&=!!i.value}if(!ok)return;await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});await reload();document.querySelector('main').insertAdjacentHTML('afterbegin','<div class="message-success" role="alert">You added this item to your <a href="/checkout/cart/">shopping cart</a>.</div>')})</script>`,
    cart: (s) =>
      `${s.lines()}<ul class="checkout-methods-items"><li><button data-role="proceed-to-checkout" onclick="location='/checkout/'">Proceed to Checkout</button></li></ul>`,
    checkout: () =>
      `<div id="checkout-loader">Loading...</div><div id="checkout" hidden><h2>Shipping Address</h2><form id="co-shipping-form" onsubmit="return false">${inputs("labelled", { username: "Email Address", firstname: "First Name", "street[0]": "Street Address", postcode: "Zip/Postal Code" })}<button>Next</button></form></div><script>setTimeout(()=>{document.getElementById('checkout-loader').remove();document.getElementById('checkout').hidden=false},1400)</script>`,
    routes: (s) => ({ "GET /customer/section/load/": () => ({ cart: s.shop.cart }) }),
  }),
};
