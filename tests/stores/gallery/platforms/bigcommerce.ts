import { json, variantLabel } from "../../kit";
import * as p from "../../parts";
import { working } from "../../test-store";
import { audio } from "../trades";

const preview: p.Part = (view) =>
  `<button class="modal-close" aria-label="Close" onclick="previewModal.hidden=true">×</button><h1 class="modal-header-title">Ok, ${view.cart.count} item was added to your cart. What's next?</h1>${p.sentenceLines(view)}<section class="previewCartCheckout"><a href="/checkout" class="button button--primary">Proceed to checkout</a> <a href="/cart.php" class="button">View or edit your cart</a></section>`;

export const bigCommerce = working(
  "bigcommerce-cornerstone",
  "BigCommerce: a preview dialog, and a checkout that first asks for an e-mail alone",
  {
    words: audio,
    range: p.firstSizeSoldOut,
    head: `<meta name="platform" content="bigcommerce.stencil"><style>.form-radio{position:absolute;opacity:0;width:1px}.form-option{display:inline-block;padding:8px 14px;border:1px solid #999;cursor:pointer}:checked+.form-option{box-shadow:0 0 0 2px}.unavailable{opacity:.3}.modal{position:fixed;inset:10% 20%;padding:30px;background:#fff;box-shadow:0 0 0 100vmax #0009}</style>`,
    paths: {
      listing: "/shop-all/",
      product: ({ slug }) => `/${slug}/`,
      add: "/remote/v1/cart/add",
      cart: "/cart.php",
      checkout: "/checkout",
    },
    layout: ({ cart }, content) =>
      `<header class="header"><nav class="navUser"><a href="/account">Sign in</a> <a class="navUser-action" data-cart-preview href="/cart.php" aria-label="Cart with ${cart.count} items">Cart <span class="countPill cart-quantity">${cart.count}</span></a></nav><a href="/">Low End Audio</a> <a class="navPages-action" href="/shop-all/">Shop All</a></header><main class="body">${content}</main><div id="previewModal" class="modal" role="dialog" hidden></div>`,
    card: (view, product) =>
      `<article class="card"><figure class="card-figure">${p.photo(product.name)}<figcaption><button class="quickview">Quick view</button><a href="${view.paths.product(product)}">Choose Options</a></figcaption></figure><h3 class="card-title"><a href="${view.paths.product(product)}">${product.name}</a></h3><span class="price price--withoutTax">${p.priceOf(view, product)}</span></article>`,
    product: (view, product) =>
      `<div class="productView"><h1 class="productView-title">${product.name}</h1><div class="productView-price"><span style="display:none">MSRP: $0.00</span><span class="price price--withoutTax">${p.priceOf(view, product)}</span></div>
<form method="post" action="/cart.php" data-cart-item-add><input type="hidden" name="action" value="add"><input type="hidden" name="product_id" value="${p.productId(product)}"><div class="form-field" role="radiogroup" aria-label="Size: (Required)">${p.each(product.variants, (variant) => `<input class="form-radio" type="radio" id="attribute_${variant.id}" name="attribute[12]" value="${variant.id}" required><label class="form-option${variant.inStock ? "" : " unavailable"}" for="attribute_${variant.id}"><span class="form-option-variant">${variantLabel(variant)}</span></label>`)}</div><p class="alertBox"></p><input id="form-action-addToCart" class="button button--primary" type="submit" value="Add to Cart"></form>
<form action="/wishlist" method="post"><button>Add to Wish List</button></form></div>
<script>$('[data-cart-item-add]').onsubmit=async e=>{e.preventDefault();const{data}=await(await post('/remote/v1/cart/add',new FormData(e.target))).json();if(data.error){$('.alertBox').textContent=data.error;return}previewModal.innerHTML=data.html;previewModal.hidden=false;$('.countPill').textContent=data.count}</script>`,
    add: (view) =>
      json({
        data: view.cart.add(view.form.get("attribute[12]"))
          ? { html: preview(view), count: view.cart.count }
          : { error: "The selected product combination is currently unavailable." },
      }),
    checkoutForm: () =>
      `<ol class="checkout-steps"><li class="checkout-step--customer"><h2>Customer</h2><form id="checkout-customer-guest" onsubmit="return false"><label for="email">Email</label><input id="email" name="email" type="email" autocomplete="email"><button id="checkout-customer-continue">Continue</button></form><p>Already have an account? <a href="/account">Sign in now</a></p><li><h2>Shipping</h2><li><h2>Billing</h2><li><h2>Payment</h2></ol>`,
  },
);
