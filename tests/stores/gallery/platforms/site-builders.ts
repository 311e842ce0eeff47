import { html, json, variantLabel } from "../../kit";
import * as p from "../../parts";
import { working } from "../../test-store";
import { books, garden } from "../trades";

const wixLines: p.Part = ({ cart, money }) =>
  p.each(
    cart.lines,
    ({ product, variant, quantity }) =>
      `<div data-hook="CartItemDataHook.item"><p>${product.name}</p><span>${money(variant.price)}</span> <span>Qty: ${quantity}</span></div>`,
  );

export const wix = working("wix", "Wix: hashed classes, late hydration, and a mini cart in a frame", {
  words: garden,
  className: p.hashedClasses("wix"),
  headers: { "x-wix-request-id": "1766640000.123456" },
  robots: "User-agent: *\nAllow: /\nDisallow: *?lightbox=\n",
  paths: {
    listing: "/category/all-products",
    product: ({ slug }) => `/product-page/${slug}`,
    add: "/_api/wixstores-graphql-server/graphql",
    cart: "/cart-page",
    checkout: "/checkout",
  },
  layout: ({ cart, paths }, content) =>
    `<div id="SITE_CONTAINER"><header id="SITE_HEADER" style="display:flex;gap:40px;padding:30px"><a data-testid="linkElement" href="/"><p class="c-label">Home</p></a><a data-testid="linkElement" href="${paths.listing}"><p class="c-label">Shop</p></a><a data-hook="cart-icon-button" role="button" aria-label="Cart with ${cart.count} items" href="/cart-page"><svg width="30" height="30"><rect width="28" height="28" fill="none" stroke="#000"/><text x="10" y="20" data-hook="items-count">${cart.count}</text></svg></a></header><main id="PAGES_CONTAINER">${content}</main></div>`,
  card: (view, product) =>
    `<div data-hook="product-item-root" role="group"><a class="c-link" data-hook="product-item-container" href="${view.paths.product(product)}">${p.photo("")}<p data-hook="product-item-name">${product.name}</p></a><span data-hook="product-item-price-to-pay">${p.priceOf(view, product)}</span></div>`,
  product: (view, product) =>
    `<article class="c-layout">${p.photo("", 400)}<h1 data-hook="product-title">${product.name}</h1><span data-hook="formatted-primary-price">${p.priceOf(view, product)}</span><div><button data-hook="add-to-cart" class="c-cta"><span class="c-label">Add to Cart</span></button></div></article>
<script>setTimeout(()=>{$('[data-hook=add-to-cart]').onclick=async()=>{const{count}=await(await post('${view.paths.add}',{variant:'${p.productId(product)}'})).json();$('[data-hook=items-count]').textContent=count;
document.body.insertAdjacentHTML('beforeend','<iframe title="Cart" src="/storefront/cartwidgetPopup" style="position:fixed;top:0;right:0;width:360px;height:100%;background:#fff"></iframe>')}},1500)</script>`,
  lines: wixLines,
  cart: p.lateCartPage,
  cartAction: () =>
    `<button data-hook="CheckoutButtonDataHook.button" onclick="location.href='/checkout?appSectionParams=%7B%7D'"><span>Checkout</span></button>`,
  pages: {
    "/storefront/cartwidgetPopup": (view) =>
      html(
        `<meta charset="utf-8"><h2>Cart</h2>${wixLines(view)}<a target="_top" data-hook="widget-view-cart-button" href="/cart-page">View Cart</a>`,
      ),
  },
});

export const squarespace = working(
  "squarespace",
  "Squarespace: a div for a button, a floating cart pill, an API that robots.txt closes",
  {
    words: books,
    range: p.firstSizeSoldOut,
    headers: { server: "Squarespace" },
    robots:
      "User-agent: GPTBot\nUser-agent: ClaudeBot\nUser-agent: *\nDisallow: /config\nDisallow: /search\nDisallow: /account/\nDisallow: /api/\nDisallow: /*?format=json\n",
    head: "<script>var Static={};Static.SQUARESPACE_CONTEXT={website:{}}</script>",
    paths: {
      listing: "/store",
      product: ({ slug }) => `/store/p/${slug}`,
      add: "/api/commerce/shopping-cart/entries",
      cart: "/cart",
      checkout: "/checkout",
    },
    layout: ({ cart, money }, content) =>
      `<div id="siteWrapper" style="padding:4vw;font:18px serif"><header id="header"><a id="site-title" href="/">Marginalia</a> <a href="/store">Books</a></header><main id="page">${content}</main></div>
<a class="sqs-pill-shopping-cart" href="/cart" aria-label="Cart" style="position:fixed;right:30px;bottom:30px;padding:16px;border-radius:30px;background:#111;color:#fff"${cart.count ? "" : " hidden"}><span class="sqs-cart-quantity">${cart.count}</span> item <span class="sqs-cart-subtotal">${money(cart.total)}</span></a>`,
    home: p.heroHome,
    card: p.stretchedLinkCard,
    product: (view, product) =>
      `<section class="ProductItem-details"><h1 class="ProductItem-details-title">${product.name}</h1><div class="product-price">${p.priceOf(view, product)}</div><div class="variant-option"><div class="variant-option-title">Size:</div><select data-variant-option-name="Size" aria-label="Select Size"><option value="">Select Size</option>${p.each(product.variants, (variant) => `<option value="${variant.id}">${variantLabel(variant)}</option>`)}</select></div><div class="variant-out-of-stock"></div>
<div class="sqs-add-to-cart-button sqs-button-element--primary" role="button" tabindex="0" style="width:200px;margin-top:20px;padding:20px;background:#111;color:#fff;cursor:pointer"><div class="sqs-add-to-cart-button-inner">Add To Cart</div></div></section>
<script>$('.sqs-add-to-cart-button').onclick=async()=>{const label=$('.sqs-add-to-cart-button-inner'),r=await(await post('${view.paths.add}',{sku:$('select').value})).json();$('.variant-out-of-stock').textContent=r.message??'';if(r.message)return;
label.textContent='Added!';setTimeout(()=>{label.textContent='Add To Cart'},2000);$('.sqs-cart-quantity').textContent=r.count;$('.sqs-cart-subtotal').textContent=r.total;$('.sqs-pill-shopping-cart').hidden=false}</script>`,
    add: (view) =>
      view.cart.add(view.form.get("sku"))
        ? json(p.cartState(view))
        : json(
            { message: view.form.get("sku") ? "Sorry, this item is sold out." : "Please select a Size option." },
            400,
          ),
    lines: p.stepperLines,
    cartAction: () =>
      `<button class="cart-checkout-button" onclick="location.href='/checkout?cartToken=x1'">Checkout</button>`,
    checkoutForm: () =>
      `<h2>1. Your Email</h2><form onsubmit="return false"><input type="email" name="email" aria-label="Email"><p>You'll receive receipts and notifications at this email address.</p><button>Continue</button></form><h2>2. Delivery</h2><h2>3. Payment</h2><h2>4. Review &amp; Purchase</h2>`,
  },
);
