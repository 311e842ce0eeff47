import { json, redirect, variantLabel } from "../../kit";
import * as p from "../../parts";
import { working } from "../../test-store";
import { cycling } from "../trades";

const CHECKOUT_APP = `<div id="checkout" class="checkout-container"><div class="loading-mask">Loading...</div></div>
<script>setTimeout(()=>fetch('/api/checkout').then(()=>{checkout.innerHTML='<button class="action-auth-toggle">Sign In</button><div class="step-title">Shipping Address</div><form class="form-login"><label>Email Address <input type="email" name="username" id="customer-email"></label><input type="password" name="password" style="display:none"></form><form id="co-shipping-form"><label>First Name <input name="firstname"></label><label>Street Address <input name="street[0]"></label><label>Zip/Postal Code <input name="postcode"></label></form><button class="action continue primary">Next</button>'}),1200)</script>`;

export const magento = working(
  "magento-luma",
  "Magento: swatches drawn by script, a button enabled late, a mini cart",
  {
    words: cycling,
    range: p.firstSizeSoldOut,
    head: `<script type="text/x-magento-init">{"*":{"Magento_Ui/js/core/app":{}}}</script><style>.swatch-option{display:inline-block;min-width:30px;margin:5px;padding:6px;border:1px solid #ccc;cursor:pointer}.swatch-option.selected{outline:2px solid #f50}.swatch-option.disabled{opacity:.3;pointer-events:none}.minicart-wrapper{float:right}.block-minicart{position:absolute;right:0;width:300px;padding:20px;border:1px solid;background:#fff}</style>`,
    paths: {
      listing: "/men/tops-men.html",
      product: ({ slug }) => `/${slug}.html`,
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    layout: (view, content) =>
      `<div class="page-wrapper"><header class="page-header"><a class="logo" href="/">Chainline</a><div data-block="minicart" class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" onclick="event.preventDefault();this.nextSibling.hidden^=1"><span class="text">My Cart</span> <span class="counter qty"><span class="counter-number"></span></span></a><div class="block-minicart" hidden></div></div></header><nav class="navigation"><ul role="menu"><li><a role="menuitem" href="${view.paths.listing}">New arrivals</a></ul></nav><main id="maincontent"><div class="page messages"></div>${content}</main></div>
<script>const refresh=()=>fetch('/customer/section/load/').then(r=>r.json()).then(({count,lines})=>{$('.counter-number').textContent=count||'';$('.block-minicart').innerHTML=count?'<button id="top-cart-btn-checkout" onclick="location.href=\\'/checkout/\\'">Proceed to Checkout</button>'+lines.map(l=>'<div class="product-item-name">'+l.name+' '+l.price+' Qty: '+l.quantity+'</div>').join('')+'<a class="action viewcart" href="/checkout/cart/">View and Edit Cart</a>':'You have no items in your shopping cart.'});refresh()</script>`,
    card: (view, product) =>
      `<div class="product-item-info">${p.photo("")}<br><strong class="product-item-name"><a class="product-item-link" href="${view.paths.product(product)}">${product.name}</a></strong><div class="price-box">As low as <span class="price">${p.priceOf(view, product)}</span></div></div>`,
    markup: p.openGraphOnly,
    product: (view, product) =>
      `<div class="product-info-main"><h1 class="page-title"><span class="base">${product.name}</span></h1><span data-price-type="finalPrice"><span class="price">${p.priceOf(view, product)}</span></span><div class="stock available"><span>In stock</span></div>
<form id="product_addtocart_form" method="post" action="${view.paths.add}"><input type="hidden" name="selected_configurable_option"><div class="swatch-opt"></div><div class="mage-error"></div><input type="number" name="qty" value="1" title="Qty"><button type="submit" title="Add to Cart" class="action primary tocart" id="product-addtocart-button" disabled><span>Add to Cart</span></button></form>
<a href="#" class="action towishlist" onclick="post('/wishlist')">Add to Wish List</a> <a href="#" class="action tocompare" onclick="post('/wishlist')">Add to Compare</a></div>
<script>setTimeout(()=>{const form=product_addtocart_form,chosen=form.selected_configurable_option;$('.tocart').disabled=false;
$('.swatch-opt').innerHTML='<div class="swatch-attribute size"><span id="size-label">Size</span><div role="listbox" aria-labelledby="size-label" aria-required="true">${p.each(product.variants, (variant) => `<div class="swatch-option text${variant.inStock ? "" : " disabled"}" role="option" tabindex="0" aria-checked="false" data-option-id="${variant.id}">${variantLabel(variant)}</div>`)}</div></div>';
$('.swatch-opt').onclick=({target:t})=>{if(!t.dataset.optionId)return;const on=!t.matches('.selected');for(const o of t.parentNode.children){o.classList.toggle('selected',on&&o===t);o.setAttribute('aria-checked',on&&o===t)}chosen.value=on?t.dataset.optionId:''};
form.onsubmit=async e=>{e.preventDefault();$('.mage-error').textContent=chosen.value?'':'This is a required field.';if(!chosen.value)return;await post(form.action,new FormData(form));await refresh();$('.messages').innerHTML='<div role="alert" class="message-success">You added ${product.name} to your <a href="/checkout/cart/">shopping cart</a>.</div>'}},900)</script>`,
    add: ({ cart, form }) => json([], cart.add(form.get("selected_configurable_option")) ? 200 : 400),
    cartAction: () =>
      `<ul class="checkout methods"><li><button type="button" data-role="proceed-to-checkout" class="action primary checkout" onclick="location.href='/checkout/'"><span>Proceed to Checkout</span></button><li><a class="action multicheckout" href="/account">Check Out with Multiple Addresses</a></ul>`,
    checkout: ({ cart, paths }) => (cart.count ? CHECKOUT_APP : redirect(paths.cart, 302)),
    pages: { "/customer/section/load/": p.slowly(300, (view) => json(p.cartState(view))) },
  },
);
