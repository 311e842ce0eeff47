// Magento Luma: swatches, a Knockout minicart, and a checkout drawn after a loader.
import { catalog, each, page, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-item-link",
    "[data-option-label=M]",
    "[data-option-label=Navy]",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("[name=postcode]"),
  ],
  products: catalog(
    { "storm-robe": ["Storm Robe", 130], "towel-poncho": ["Towel Poncho", 45] },
    { options: { size: ["S", "M", "L"], color: ["Navy", "Olive"] } },
  ),
  routes: storefront({
    name: "Selkie",
    locale: "en-IE",
    currency: "EUR",
    paths: {
      list: "/robes.html",
      product: "/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".swatch-option{display:inline-block;min-width:34px;height:26px;margin:4px;border:1px solid #bbb;text-align:center;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative;margin-left:auto}.block-minicart{position:absolute;right:0;width:300px;background:#fff;border:1px solid;padding:20px;z-index:4}.mage-error{color:#d00}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" data-bind="click:()=>shown(!shown())">My Cart <span class="counter-number" data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:shown"><!-- ko ifnot:cart().count -->You have no items in your shopping cart.<!-- /ko --><!-- ko if:cart().count --><button id="top-cart-btn-checkout" type="button" data-bind="click:()=>location.assign('/checkout/')">Proceed to Checkout</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' Qty: '+quantity"></li></ol><a href="/checkout/cart/">View and Edit Cart</a><!-- /ko --></div></div>`,
    card: (p, s) =>
      `<div class="product-item-info">${picture(p)}<a class="product-item-link" href="${s.link(p)}">${p.name}</a><p>As low as ${s.price(p.price)}</p></div>`,
    buy: (p, s) =>
      `<div id="messages" role="alert"></div>${s.addForm(p, `${each(Object.entries(p.options), ([k, vs]) => `<div class="swatch-attribute"><span id="l-${k}">${k === "size" ? "Size" : "Color"}</span><div role="listbox" aria-labelledby="l-${k}">${each(vs, (v) => `<div class="swatch-option" role="option" tabindex="0" aria-checked="false" aria-label="${v}" data-option-label="${v}" ${k === "color" ? `style="background:${v}">` : `>${v}`}</div>`)}</div><input type="hidden" name="${k}"><div class="mage-error"></div></div>`)}<button id="product-addtocart-button" title="Add to Cart"><span>Add to Cart</span></button>`)}<script>document.querySelectorAll('.swatch-option').forEach(o=>o.onclick=()=>{for(const x of o.parentNode.children){x.classList.toggle('selected',x===o);x.ariaChecked=x===o}o.parentNode.nextSibling.value=o.dataset.optionLabel});buy.onsubmit=async e=>{e.preventDefault();let ok=true;buy.querySelectorAll('.swatch-attribute input').forEach(i=>{i.nextSibling.textContent=i.value?'':'This is a required field.';ok=ok&&i.value});if(!ok)return;await fetch(buy.action,{method:'POST',body:new FormData(buy)});await sections();messages.innerHTML='<p class="message-success">You added ${p.name} to your <a href="/checkout/cart/">shopping cart</a>.</p>'}</script>`,
    added: () => [],
    end: () =>
      `<script>const vm={shown:ko.observable(false),cart:ko.observable({count:0,lines:[]})},sections=()=>fetch('/customer/section/load/?sections=cart').then(r=>r.json()).then(d=>vm.cart(d.cart));ko.applyBindings(vm,document.querySelector('.minicart-wrapper'));sections()</script>`,
    cart: (s) =>
      `<h2>Summary</h2>${s.lines()}<button data-role="proceed-to-checkout" onclick="location='/checkout/'">Proceed to Checkout</button>`,
    routes: (s) => ({
      "GET /customer/section/load/": () => ({ cart: s.shop.cart }),
      "GET /checkout/": () =>
        s.shop.count
          ? page({
              title: "Checkout",
              css: "",
              body: `<main id="checkout"><div class="loading-mask">Loading...</div></main><script>setTimeout(async()=>{checkout.innerHTML=await(await fetch('/static/template/shipping.html')).text();location.hash='shipping'},1400)</script>`,
            })
          : redirect("/checkout/cart/"),
      "GET /static/template/shipping.html": () =>
        s.shop.checkout(
          `<h1>Shipping Address</h1><form onsubmit="return false">${s.fields()}<button>Next</button></form>${s.lines()}`,
        ),
    }),
  }),
};
