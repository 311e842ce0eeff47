import { json, variantLabel } from "../../kit";
import * as p from "../../parts";
import { working } from "../../test-store";

const SITE = "/on/demandware.store/Sites-Harbor-Site/en_US";

export const salesforce = working("salesforce-sfra", "Salesforce: a server round trip per option, and a guest choice", {
  range: p.firstSizeSoldOut,
  headers: { "set-cookie": "dwsid=a1; Path=/" },
  head: `<link rel="stylesheet" href="/on/demandware.static/Sites-Harbor-Site/-/en_US/v1/css/global.css">`,
  paths: {
    listing: "/s/Harbor/mens/?lang=en_US",
    product: (product) => `/s/Harbor/${product.slug}/25${p.productId(product)}M.html`,
    add: `${SITE}/Cart-AddProduct`,
    cart: `${SITE}/Cart-Show`,
    checkout: `${SITE}/Checkout-Login`,
  },
  layout: ({ cart, paths }, content) =>
    `<div class="page"><header><a class="logo-home" href="/">Harbor</a> <a class="nav-link" role="button" href="${paths.listing}">Mens</a><div class="minicart" style="float:right"><a class="minicart-link" href="${paths.cart}" title="Cart ${cart.count} Items" aria-label="Cart ${cart.count} Items">${p.BAG}<span class="minicart-quantity">${cart.count}</span></a></div></header><div role="main" id="maincontent">${content}</div></div>`,
  card: (view, product) =>
    `<div class="product-tile">${p.photo("")}<div class="pdp-link"><a class="link" href="${view.paths.product(product)}">${product.name}</a></div><span class="sales"><span class="value">${p.priceOf(view, product)}</span></span></div>`,
  product: (view, product) =>
    `<div class="product-detail"><h1 class="product-name">${product.name}</h1><div class="attribute"><label for="size-1">Select Size</label><select class="custom-select select-size" id="size-1"><option value="${SITE}/Product-Variation">Select Size</option>${p.each(product.variants, (variant) => `<option value="${SITE}/Product-Variation?pid=${variant.id}"${variant.inStock ? "" : " disabled"}>${variantLabel(variant)}</option>`)}</select></div>
<div class="availability-msg">Select Styles for Availability</div><div class="prices">${p.priceOf(view, product)}</div><button class="add-to-cart btn btn-primary" disabled>Add to Cart</button></div>
<script>const add=$('.add-to-cart');$('.select-size').onchange=async e=>{const{id}=await(await fetch(e.target.value)).json();add.dataset.pid=id;add.disabled=!id;$('.availability-msg').textContent=id?'In Stock':''};
add.onclick=async()=>{const r=await(await post('${view.paths.add}',{variant:add.dataset.pid})).json();$('.minicart-quantity').textContent=r.count;document.body.insertAdjacentHTML('beforeend','<div class="add-to-cart-messages c-toast" role="alert">Product added to cart</div>')}</script>`,
  cartAction: ({ paths }) =>
    `<a href="${paths.checkout}" class="btn btn-primary checkout-btn" role="button">Checkout</a>`,
  checkout: (view) =>
    `<h1>Checkout</h1><div class="card"><h2>Guest Checkout</h2><p>You can check out without creating an account.</p><a href="${SITE}/Checkout-Begin" class="btn checkout-as-guest">Checkout as Guest</a></div><div class="card">${p.signInForm(view)}</div>`,
  checkoutForm: () =>
    `<form class="shipping-form" method="post" action="/enquiry">${p.each(
      [
        ["First Name", "firstName"],
        ["Address 1", "address1"],
        ["ZIP Code", "postalCode"],
        ["Phone Number", "phone"],
      ],
      ([label, name]) =>
        `<div class="form-group required"><label for="${name}">${label}</label><input id="${name}" name="dwfrm_shipping_shippingAddress_addressFields_${name}"></div>`,
    )}<button class="submit-shipping">Next: Payment</button></form>`,
  pages: {
    [`${SITE}/Product-Variation`]: p.slowly(300, ({ query }) => json({ id: query.get("pid") })),
    [`${SITE}/Checkout-Begin`]: p.guestCheckout,
  },
});
