import { redirect } from "../../kit";
import { CHECKOUT, failsAt } from "../../test-store";
import {
  BANNER,
  choices,
  ENQUIRY,
  each,
  handmade,
  IMG,
  lines,
  MISCLICK,
  ORDER,
  SHOWN,
  SIGN_IN,
  take,
  till,
  type View,
  words,
} from "./back-office";
import { CLOTHES, dozen, HOMEWARE, TOOLS } from "./goods";

const amount = (n: string | number, sign = "£") =>
  `<span class="woocommerce-Price-amount amount"><bdi><span class="woocommerce-Price-currencySymbol">${sign}</span>${(+n).toFixed(2)}</bdi></span>`;
const loop = (v: View, from: number, to: number) =>
  `<ul class="products">${each(v.all.slice(from, to), (p) => `<li class="product ${p.available ? "instock" : "outofstock"}"><a href="/product/${p.slug}/">${IMG}<h2>${p.name}</h2><span class="onsale">Sale!</span> <del>${amount(+p.price + 5)}</del> <ins>${amount(p.price)}</ins></a><br><a href="/product/${p.slug}/" class="button add_to_cart_button">${p.available ? "Select options" : "Read more"}</a></li>`)}</ul>`;
const login = `<form class="woocommerce-form-login" method="post" action="${SIGN_IN}"><p><label>Username or email * <input name="username"></label><p><label>Password * <input type="password" name="password"></label><p><button name="login">Login</button></form>`;

function storefrontProduct(v: View): string {
  const { p } = v;
  const added = v.method === "POST" && take(v, "variation_id", "quantity");
  return `${added ? `<div class="woocommerce-message" role="alert"><a href="/basket/" class="button wc-forward">View basket</a> “${p.name}” has been added to your basket.</div>` : ""}<nav>Home / Clothing / ${p.name}</nav><div class="summary" style="margin-left:45%"><h1 class="product_title">${p.name}</h1><p class="price">${amount(p.price)} – ${amount(+p.price + 4)}</p><form class="variations_form cart" method="post"><table class="variations"><tr><th><label for="col">Colour</label><td><select id="col" name="attribute_pa_color"><option value="">Choose an option<option>Navy<option>Rust</select><tr><th><label for="sz">Size</label><td><select id="sz" name="attribute_size"><option value="">Choose an option${choices(p, (l, id, out) => `<option value="${id}" data-out="${out}" class="attached enabled">${l}`)}</select> <a class="reset_variations" href="">Clear</a></table><p id="av" class="stock"></p><input type="number" name="quantity" value="1" aria-label="Product quantity"><button id="b" class="single_add_to_cart_button button alt disabled wc-variation-selection-needed">Add to basket</button><input type="hidden" name="variation_id" id="vid" value="0"></form><a href="${MISCLICK}" class="add_to_wishlist single_add_to_wishlist">Add to wishlist</a></div><h2>Reviews (2)</h2><form method="post" action="${ENQUIRY}"><select required><option value="">Rate…<option>Perfect</select><textarea required></textarea><input name="author" required><input type="email" required><input type="submit" value="Submit"></form><h2>Related products</h2>${loop(v, 5, 8)}
<script>$('.cart').onchange=async()=>{await wait(300);const chosen=col.value&&sz.value,ok=chosen&&sz.selectedOptions[0].dataset.out=='false';av.textContent=chosen?ok?'14 in stock':'Out of stock':'';vid.value=ok?sz.value:0;b.classList.toggle('disabled',!ok)};b.onclick=e=>{if(b.matches('.disabled')){e.preventDefault();alert('Sorry, this product is unavailable. Please choose a different combination.')}}</script>`;
}

export const wooLike = [
  handmade({
    name: "theme-storefront",
    exercises: "variations whose stock shows only once chosen, a hover mini-cart, a store notice and a review form",
    currency: "GBP",
    goods: dozen(CLOTHES, "Small,Medium,Large"),
    structured: true,
    css: `body{font:16px "Source Sans Pro",sans-serif;width:1060px;margin:0 auto 80px;color:#6d6d6d}header{padding:40px 0}.menu a{margin-right:24px}.site-header-cart{float:right;position:relative}.widget_shopping_cart{position:absolute;left:-999em;background:#eee;width:240px}.site-header-cart:hover .widget_shopping_cart{left:0}#primary{width:780px;float:left}#secondary{float:right;width:230px}footer{clear:both}.products{display:grid;grid-template-columns:repeat(3,1fr);list-style:none}.button{background:#eee;padding:10px 22px;display:inline-block}.alt{background:#333;color:#fff}.disabled{opacity:.5}.woocommerce-message{background:#0f834d;color:#fff;padding:16px}.demo_store{position:fixed;bottom:0;left:0;right:0;margin:0;background:#3d9cd2;padding:16px}`,
    frame: (b, v) =>
      `<p class="woocommerce-store-notice demo_store">Orders placed after 20 December ship in January. <a href="#" onclick="this.parentNode.remove()">Dismiss</a></p><header><a href="/">Weft & Co</a><form role="search" style="float:right"><input type="search" name="s" placeholder="Search products…"></form><p class="menu"><a href="/">Home</a><a href="/shop/">Shop</a><a href="/checkout/">Checkout</a><a href="/my-account/">My account</a></p><div class="site-header-cart"><a class="cart-contents" href="/basket/" title="View your shopping basket">${amount(v.cart.total)} <span class="count">${v.cart.count} items</span></a><div class="widget_shopping_cart">${lines(v, (n, c, q) => `<p>${n} ${q} × ${amount(c)}</p><a href="/checkout/" class="button checkout">Checkout</a>`) || "No products in the basket."}</div></div></header><main id="primary" class="woocommerce">${b}</main><aside id="secondary"><h3>Top rated</h3>${each(v.all.slice(1, 5), (p) => `<p><a href="/product/${p.slug}/">${p.name}</a> ${amount(p.price)}`)}</aside><footer>Built with Storefront</footer>`,
    pages: {
      "/": (v) => `<h1>Welcome</h1><h2>New In</h2>${loop(v, 0, 6)}`,
      "/shop/": (v) => `<h1>Shop</h1><p>Showing all 12 results</p>${loop(v, 0, 12)}`,
      "/product/:slug/": storefrontProduct,
      "/basket/": (v) =>
        v.cart.count
          ? `<h1>Basket</h1><form method="post"><table class="shop_table">${lines(v, (n, c, q) => `<tr class="cart_item"><td><a class="remove" href="#">×</a><td>${n}<td>${amount(c)}<td><input type="number" value="${q}">`)}</table><input placeholder="Coupon code"><button>Apply coupon</button><button disabled>Update basket</button></form><h2>You may be interested in…</h2>${loop(v, 8, 10)}<h2>Basket totals</h2><label><input type="radio" checked> Flat rate: ${amount(4)}</label><form><input name="calc_shipping_city" placeholder="Town / City"><input name="calc_shipping_postcode" placeholder="Postcode"><button>Update</button></form><p>Total ${amount(+v.cart.total + 4)}</p><a href="/checkout/" class="checkout-button button alt">Proceed to checkout</a>`
          : "<h1>Basket</h1>Your basket is currently empty.",
      "/checkout/": till(
        () =>
          `<h1>Checkout</h1><p>Returning customer?</p>${login}<form name="checkout" method="post" action="${ORDER}"><h3>Billing details</h3>${words("first_name,last_name,address_1,city,postcode,phone,email", (w) => `<p><label>${w.replace("_", " ")} * <input name="billing_${w}"></label>`)}<button id="place_order">Place order</button></form>`,
      ),
      "/my-account/": () => login,
    },
  }),
  handmade({
    name: "theme-flatsome-members",
    exercises: "a checkout with steps, a coupon form and a footer contact form, that only says one must be logged in",
    expected: failsAt(CHECKOUT, "login_wall"),
    goods: dozen(TOOLS),
    structured: true,
    css: `body{font:16px Lato,sans-serif;margin:0}#top-bar{background:#446084;color:#fff;padding:6px 90px}header,main,footer{padding:20px 90px}header a{margin-right:22px;text-transform:uppercase}.product-small{display:inline-block;width:24%;position:relative}.quick-view{position:absolute;top:120px;left:0;opacity:0}.product-small:hover .quick-view{opacity:1}.button{background:#d26e4b;color:#fff;padding:10px 20px;text-transform:uppercase}footer{background:#777;margin-top:200px}`,
    frame: (b, v) =>
      `<div id="top-bar">Trade prices · Call 555 0100 · Newsletter</div><header><a href="/">Anvil</a>${words("Hand tools,Measuring,Storage,Offers", (w) => `<a href="/">${w}</a>`)}<a href="/checkout/">Login</a><a href="/cart/" class="header-cart-link">Cart / ${amount(v.cart.total, "$")} <strong>${v.cart.count}</strong></a></header><main>${b}</main><footer><h3>Ask us anything</h3><form class="wpcf7-form" method="post" action="${ENQUIRY}"><input name="your-name" placeholder="Your name"><input type="email" name="your-email" placeholder="Your email"><input type="tel" placeholder="Phone"><textarea></textarea><div class="g-recaptcha"></div><input type="submit" value="Send"></form></footer>`,
    pages: {
      "/": (v) =>
        `<div style="height:450px;background:#345"></div><h3>Best selling</h3>${each(v.all, (p) => `<div class="product-small box"><a href="/product/${p.slug}/" aria-label="${p.name}">${IMG}</a><a class="quick-view" href="#quick-view">Quick View</a><p class="name"><a href="/product/${p.slug}/">${p.name}</a></p>${amount(p.price, "$")} ${p.available ? "" : "Out of stock"}</div>`)}`,
      "GET /product/:slug/": ({ p }) =>
        `${IMG}<h1 class="product-title">${p.name}</h1>${amount(p.price, "$")}${p.available ? `<form class="cart" method="post"><input type="button" value="-"><input type="number" name="quantity" value="1"><input type="button" value="+"><button name="add-to-cart" value="${p.id}" class="single_add_to_cart_button button">Add to cart</button></form>` : "<p>Out of stock</p>"}<p>SKU: ${p.id} Category: Hand tools</p>`,
      "POST /product/:slug/": (v) => redirect(take(v, "add-to-cart", "quantity") ? "/cart/" : v.path),
      "/cart/": (v) =>
        `<nav><a href="/cart/">Shopping Cart</a> › <a href="/checkout/">Checkout details</a> › <a href="#">Order Complete</a></nav><table>${lines(v, (n, c, q) => `<tr><td>${n}<td>${amount(c, "$")}<td><input type="number" value="${q}">`)}</table><a href="/">← Continue shopping</a> <a href="/checkout/" class="checkout-button button">Proceed to checkout</a>`,
      "/checkout/": () =>
        `<nav>Shopping Cart › <b>Checkout details</b> › Order Complete</nav><p>Returning customer? <a href="#" class="showlogin" onclick="lg.hidden=false">Click here to login</a></p><div id="lg" hidden>${login}</div><form class="checkout_coupon"><input placeholder="Coupon code"><button>Apply coupon</button></form><p>You must be logged in to checkout.</p>`,
    },
  }),
  handmade({
    name: "theme-woo-blocks",
    exercises:
      "a mini-cart button with no cart link, skeletons for cart and checkout, and a consent wall over every page",
    goods: dozen(HOMEWARE),
    structured: true,
    css: `body{font:17px Inter,sans-serif;margin:0 60px}header{display:flex;justify-content:space-between;padding:30px 0}.wc-block-product{display:inline-block;width:32%;text-align:center}.wp-element-button{background:#111;color:#fff;padding:14px 24px;display:inline-block}.sk{height:60px;margin:12px;background:#eee}#ov{position:fixed;inset:0;background:#0005}#ov>div{background:#fff;margin-left:auto;width:440px;height:100%;padding:20px;animation:s .5s}@keyframes s{from{transform:translateX(100%)}}.cky-overlay{position:fixed;inset:0;background:#0006;z-index:98}.cky-consent-container{position:fixed;z-index:99;left:40px;bottom:40px;width:400px;background:#fff;padding:24px}`,
    frame: (
      b,
      v,
    ) => `<header><a href="/">Nook</a><nav>${words("Shop,Journal,About", (w) => `<a href="/">${w}</a> `)}</nav><button id="mc" class="wc-block-mini-cart__button" aria-label="${v.cart.count} items in cart"><svg width="24" height="24"><circle cx="12" cy="12" r="9"/></svg><span id="bd">${v.cart.count || ""}</span></button></header><main>${b}</main><div id="ov" hidden></div><div class="cky-overlay"></div><div class="cky-consent-container" role="region" aria-label="We value your privacy">We use cookies to enhance your browsing experience. ${words("Customise,Reject All,Accept All", (w) => `<button onclick="post('${BANNER}');$$('[class^=cky]').forEach(e=>e.remove())">${w}</button>`)}</div>
<script>mc.onclick=async()=>{ov.hidden=false;ov.innerHTML='<div role="dialog"><div class="sk"></div><div class="sk"></div></div>';await wait(1400);const c=await state();ov.firstChild.innerHTML='<button aria-label="Close" onclick="ov.hidden=true">×</button>'+(c.count?'<h2>Your cart ('+c.count+' item)</h2>'+c.lines.map(l=>'<p>'+l.name+' $'+l.price+' <button>−</button><input type="number" value="'+l.quantity+'"><button>＋</button> <button>Remove item</button>').join('')+'<p>Subtotal $'+c.total+'</p><a class="wp-element-button" href="/?page_id=8"><span>Go to checkout</span></a>':'Your cart is currently empty!')}</script>`,
    pages: {
      "/": (v) => {
        const { p, query } = v;
        if (query.has("page_id") && v.cart.count)
          return `<h1>Checkout</h1><div id="co" class="wp-block-woocommerce-checkout is-loading">${'<div class="sk"></div>'.repeat(6)}</div><script>wait(2600).then(()=>{post('${SHOWN}');co.innerHTML='<form method="post" action="${ORDER}"><h2>Contact information</h2><label>Email address <input type="email" id="email"></label><p>You are currently checking out as a guest.</p><h2>Shipping address</h2>${words("First name,Address,City,ZIP Code", (w) => `<p><input aria-label="${w}">`)}<button>Place Order</button></form>'})</script>`;
        if (query.has("sku"))
          return `<div style="display:flex;gap:90px">${IMG}<div><h1 class="wp-block-post-title">${p.name}</h1>${amount(p.price, "$")}<p>${p.available ? "In stock" : "Out of stock"}</p>${p.available ? `<button id="b" class="wp-element-button" onclick="put('${p.id}').then(c=>{bd.textContent=c.count;this.textContent=c.count+' in cart'})">Add to cart</button>` : ""}</div></div><h2>Related products</h2>${each(v.all.slice(9), (x) => `<div class="wc-block-product">${IMG}<h3><a href="/?sku=${x.slug}">${x.name}</a></h3>${amount(x.price, "$")} <button class="wp-element-button add_to_cart_button" onclick="post('${MISCLICK}')">Add to cart</button></div>`)}`;
        return `<h1>Shop</h1>${each(v.all, (x) => `<div class="wc-block-product">${IMG}<h3><a href="/?sku=${x.slug}">${x.name}</a></h3>${amount(x.price, "$")} <button class="wp-element-button" onclick="put('${x.id}')">Add to cart</button></div>`)}`;
      },
    },
  }),
];
