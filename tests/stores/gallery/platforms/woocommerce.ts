import { json, redirect, variantLabel } from "../../kit";
import * as p from "../../parts";
import { working } from "../../test-store";
import { coffee, garden } from "../trades";

const ROBOTS = `User-agent: *
Disallow: /wp-admin/
Disallow: /*?add-to-cart=
Disallow: /*?*add-to-cart=

# START YOAST BLOCK
User-agent: *
Disallow:
Sitemap: {origin}/sitemap.xml
`;

function amount(view: p.View, value: string): string {
  return `<span class="woocommerce-Price-amount amount"><bdi>${view.money(value).replace(/^./, `<span class="woocommerce-Price-currencySymbol">$&</span>`)}</bdi></span>`;
}

const loopItem: p.ProductPart = (view, product) =>
  `<div class="product type-product"><a href="${view.paths.product(product)}" class="woocommerce-LoopProduct-link">${p.photo("")}<h2 class="woocommerce-loop-product__title">${product.name}</h2><span class="price">${amount(view, product.variants[0].price)}</span></a><br>${product.variants.length > 1 ? `<a class="button product_type_variable" href="${view.paths.product(product)}">Select options</a>` : `<a href="?add-to-cart=${p.productId(product)}" rel="nofollow" class="button add_to_cart_button ajax_add_to_cart">Add to cart</a>`}</div>`;

/** As in WooCommerce, the button only looks disabled, and complains by alert(). */
const variationFields: p.ProductPart = (_, product) =>
  `<table class="variations"><tr><th class="label"><label for="pa_size">Size</label></th><td><select id="pa_size" name="attribute_pa_size"><option value="">Choose an option</option>${p.each(product.variants, (variant) => `<option value="${variantLabel(variant).toLowerCase()}" data-id="${variant.id}" data-stock="${+variant.inStock}" class="attached enabled">${variantLabel(variant)}</option>`)}</select></td></tr></table>
<div class="woocommerce-variation-availability"></div><input type="hidden" name="variation_id" value="0">
<script>addEventListener('DOMContentLoaded',()=>{const b=$('.single_add_to_cart_button');b.classList.add('disabled','wc-variation-selection-needed');
pa_size.onchange=()=>{const d=pa_size.selectedOptions[0].dataset;$('[name=variation_id]').value=d.id;b.classList.remove('wc-variation-selection-needed');b.classList.toggle('disabled',d.stock!=='1');$('.woocommerce-variation-availability').innerHTML=d.stock==='1'?'<p class="stock in-stock">In stock</p>':'<p class="stock out-of-stock">Out of stock</p>'};
b.onclick=e=>{if(b.matches('.disabled')){e.preventDefault();alert(pa_size.value?'Sorry, this product is unavailable. Please choose a different combination.':'Please select some product options before adding this product to your cart.')}}})</script>`;

const storefront: p.Design = {
  robots: ROBOTS,
  head: `<meta name="generator" content="WooCommerce 9.8.1"><script>var wc_add_to_cart_params={cart_url:'/cart/'}</script><style>.disabled{opacity:.5}.site-header{display:flex;gap:30px;padding:30px}.woocommerce-message{padding:16px;background:#0f834d;color:#fff}</style>`,
  paths: {
    listing: "/shop/",
    product: ({ slug }) => `/product/${slug}/`,
    add: "/?wc-ajax=add_to_cart",
    cart: "/cart/",
    checkout: "/checkout/",
  },
  layout: (view, content) =>
    `<body class="woocommerce theme-storefront"><header class="site-header"><a href="/" rel="home">${view.words.brand}</a><a href="/shop/">Shop</a><a href="/account">My account</a><a class="cart-contents" href="/cart/" title="View your shopping cart">${amount(view, view.cart.total)} <span class="count">${view.cart.count} items</span></a></header><main class="site-main">${content}</main>`,
  card: loopItem,
  product: (view, product) => {
    const added =
      view.method === "POST" && view.cart.add(view.form.get("variation_id") ?? view.form.get("add-to-cart"));
    const notice = `<div class="woocommerce-message" role="alert">“${product.name}” has been added to your cart. <a href="/cart/" class="button wc-forward">View cart</a></div>`;
    const related = view.store.products.filter((other) => other !== product);
    return `${added ? notice : ""}<div class="summary entry-summary"><h1 class="product_title entry-title">${product.name}</h1><p class="price">${amount(view, product.variants[0].price)}</p>
<form class="cart" action="${view.paths.product(product)}" method="post">${product.variants.length > 1 ? variationFields(view, product) : ""}<input type="number" class="input-text qty" name="quantity" value="1" aria-label="Product quantity"><button type="submit" name="add-to-cart" value="${p.productId(product)}" class="single_add_to_cart_button button alt">Add to cart</button></form></div>
<div id="reviews"><form action="/enquiry" method="post" id="commentform"><label>Your review <textarea name="comment" required></textarea></label><label>Name <input name="author" required></label><label>Email <input type="email" name="email" required></label><input type="submit" value="Submit"></form></div>
<section class="related products"><h2>Related products</h2><div class="c-grid">${p.each(related, (other) => loopItem(view, other))}</div></section>`;
  },
};

const classic: p.Design = {
  ...storefront,
  words: garden,
  range: p.firstSizeSoldOut,
  cart: (view) =>
    view.cart.count === 0
      ? `<h1>Cart</h1><div class="cart-empty woocommerce-info">Your cart is currently empty.</div>`
      : `<h1>Cart</h1><form class="woocommerce-cart-form" method="post"><table class="shop_table cart">${p.each(view.cart.lines, ({ product, variant, quantity }) => `<tr class="cart_item"><td><a class="remove" href="/line?line=${variant.id}&qty=0" aria-label="Remove ${product.name} from cart">×</a><td class="product-name">${product.name} - ${variantLabel(variant)}<td>${amount(view, variant.price)}<td><input type="number" class="qty" name="cart[a1][qty]" value="${quantity}">`)}</table><input name="coupon_code" placeholder="Coupon code"><button name="apply_coupon">Apply coupon</button><button name="update_cart" disabled>Update cart</button></form>
<div class="cart_totals"><form class="woocommerce-shipping-calculator" method="post"><input name="calc_shipping_city" placeholder="Town / City"><input name="calc_shipping_postcode" placeholder="Postcode"><button name="calc_shipping">Update</button></form><a href="/checkout/" class="checkout-button button alt wc-forward">Proceed to checkout</a></div>`,
  checkoutForm: (view) =>
    `<div class="woocommerce-info">Returning customer? <a href="#" class="showlogin">Click here to login</a></div><div style="display:none">${p.signInForm(view)}</div>
<form name="checkout" class="checkout woocommerce-checkout" method="post" action="/order" novalidate><h3>Billing details</h3>${p.each(["first_name", "last_name", "address_1", "city", "postcode", "phone", "email"], (name) => `<p class="form-row"><label for="billing_${name}">${name.replace("_", " ")} *</label><input class="input-text" id="billing_${name}" name="billing_${name}"></p>`)}<label><input type="radio" name="payment_method" value="cod" checked> Cash on delivery</label><button id="place_order">Place order</button></form>`,
};

const blocks: p.Design = {
  ...storefront,
  words: coffee,
  cart: () =>
    `<h1>Cart</h1><div class="wp-block-woocommerce-cart is-loading"></div><script>fetch('/wp-json/wc/store/v1/cart').then(r=>r.json()).then(({items})=>{const block=$('.is-loading');block.classList.remove('is-loading');
block.innerHTML=items.length?items.map(i=>'<div class="wc-block-cart-items__row"><a class="wc-block-components-product-name">'+i.name+'</a> $'+(i.prices.price/100).toFixed(2)+' <input class="wc-block-components-quantity-selector__input" type="number" value="'+i.quantity+'"></div>').join('')+'<a href="/checkout/" class="wc-block-cart__submit-button"><span>Proceed to Checkout</span></a>':'<h2>Your cart is currently empty!</h2>'})</script>`,
  checkout: (view) => (view.cart.count ? p.guestCheckout(view) : redirect("/cart/", 302)),
  pages: {
    "/wp-json/wc/store/v1/cart": p.slowly(800, ({ cart }) =>
      json({
        items_count: cart.count,
        items: cart.lines.map(({ product, variant, quantity }) => ({
          name: product.name,
          quantity,
          prices: { price: `${Math.round(+variant.price * 100)}` },
        })),
      }),
    ),
  },
};

const closedPaths = /[?&]add-to-cart=/;

export const wooCommerce = [
  working("woocommerce-classic", "WooCommerce: variations, a review form, a shipping calculator on the cart", classic, {
    closedPaths,
  }),
  working("woocommerce-blocks", "WooCommerce: a cart block fed by the Store API; closed add links in lists", blocks, {
    closedPaths,
  }),
];
