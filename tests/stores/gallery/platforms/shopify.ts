import { html, json, leadVariant, redirect, variantLabel } from "../../kit";
import * as p from "../../parts";
import { ADD, broken, FIND, failsAt, working } from "../../test-store";
import { cycling } from "../trades";

const CHECKOUT_PATH = "/checkouts/cn/Z2NwLXVzLWVhc3Qx";

const CURRENT_ROBOTS = `# Checkouts are for humans. Agents: see /agents.md and /.well-known/ucp
User-agent: *
Disallow: /admin
Disallow: /cart/
Disallow: /cart.js
Disallow: /checkout
Disallow: /checkouts/
Disallow: /orders
Disallow: /account
Sitemap: {origin}/sitemap.xml
`;

const cartItems: p.Part = ({ cart, money }) =>
  cart.count === 0
    ? `<h2 class="cart__empty-text">Your cart is empty</h2>`
    : `<form action="/cart" method="post" id="cart"><table class="cart-items">${p.each(cart.lines, ({ product, variant, quantity }) => `<tr class="cart-item"><td><a class="cart-item__name" href="/products/${product.slug}?variant=${variant.id}">${product.name}</a><dl><dt>Size:</dt><dd>${variantLabel(variant)}</dd></dl></td><td><quantity-input><input class="quantity__input" type="number" name="updates[]" value="${quantity}" aria-label="Quantity for ${product.name}"></quantity-input></td><td>${money(variant.price)}</td></tr>`)}</table></form>
<div class="totals"><h2>Estimated total</h2><p>${money(cart.total)} USD</p></div><button type="submit" class="cart__checkout-button button" name="checkout" form="cart">Check out</button>`;

const dawn: p.Design = {
  words: cycling,
  range: p.firstSizeSoldOut,
  headers: { "powered-by": "Shopify", "x-shopid": "5512" },
  head: `<meta name="shopify-digital-wallet" content="/5512/digital_wallets/dialog"><script>var Shopify={routes:{root:'/'}}</script>
<style>.visually-hidden,.product-form__input input{position:absolute;clip:rect(0 0 0 0);width:1px;height:1px;overflow:hidden}.product-form__input label{display:inline-block;border:1px solid;border-radius:40px;padding:10px 20px}:checked+label{background:#121212;color:#fff}.disabled+label{text-decoration:line-through}
cart-drawer{position:fixed;inset:0;z-index:9;display:flex;justify-content:flex-end;background:#0008;visibility:hidden}cart-drawer.active{visibility:visible}.drawer__inner{width:400px;padding:20px;background:#fff}.button{display:block;width:340px;margin:10px 0;padding:14px}</style>`,
  paths: {
    listing: "/collections/all",
    product: ({ slug }) => `/products/${slug}`,
    add: "/cart/add",
    cart: "/cart",
    checkout: "/checkout",
  },
  layout: (view, content) =>
    `<a class="skip-to-content-link visually-hidden" href="#MainContent">Skip to content</a>${view.path === "/cart" ? "" : `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart"><button class="drawer__close" aria-label="Close" onclick="this.closest('cart-drawer').className=''">×</button><div id="CartDrawer">${cartItems(view)}</div></div></cart-drawer>`}
<sticky-header><header class="header"><a href="/" class="header__heading-link">Chainline</a> <a href="/collections/all" class="header__menu-item">Catalog</a> <a href="/cart" id="cart-icon-bubble" role="button" class="header__icon header__icon--cart">${p.BAG}<span class="visually-hidden">Cart</span><span class="cart-count-bubble">${view.cart.count || ""}</span></a></header></sticky-header><main id="MainContent">${content}</main>`,
  card: (view, product) =>
    `<div class="card-wrapper product-card-wrapper">${p.photo(product.name)}<h3 class="card__heading"><a class="full-unstyled-link" href="/products/${product.slug}">${product.name}</a></h3><span class="visually-hidden">Regular price</span>${p.priceOf(view, product)} USD</div>`,
  product: (view, product) =>
    `<product-info><div class="product__title"><h1>${product.name}</h1></div><div class="price"><span class="price-item price-item--regular">${p.priceOf(view, product)} USD</span><span class="badge price__badge-sold-out" style="display:none">Sold out</span></div>
<variant-selects><fieldset class="product-form__input"><legend>Size</legend>${p.each(product.variants, (variant, n) => `<input type="radio" id="v${n}" name="Size" form="product-form" value="${variantLabel(variant)}" data-id="${variant.id}"${variant.inStock ? "" : ` class="disabled"`}${n ? "" : " checked"}><label for="v${n}">${variantLabel(variant)}${variant.inStock ? "" : `<span class="visually-hidden">Variant sold out or unavailable</span>`}</label>`)}</fieldset></variant-selects>
<product-form><form method="post" action="/cart/add" id="product-form" data-type="add-to-cart-form"><input type="hidden" name="form_type" value="product"><input type="hidden" name="id" value="${product.variants[0].id}"><button type="submit" name="add" class="product-form__submit button" disabled><span>Sold out</span></button>
<div class="shopify-payment-button"><button type="button" class="shopify-payment-button__button button" onclick="post('/wallet')">Buy with Shop Pay</button></div></form></product-form></product-info>
<script>const form=$('#product-form');$('variant-selects').onchange=({target})=>setTimeout(()=>{$('[name=id]').value=target.dataset.id;form.add.disabled=target.matches('.disabled');form.add.firstChild.textContent=form.add.disabled?'Sold out':'Add to cart';history.replaceState(0,'','?variant='+target.dataset.id)},200);
form.onsubmit=async e=>{e.preventDefault();const r=await(await post('/cart/add.js',new FormData(form))).json();if(!r.sections)return;$('#CartDrawer').innerHTML=r.sections;$('.cart-count-bubble').textContent=r.item_count;$('cart-drawer').className='active'}</script>`,
  add: ({ cart, form }) => redirect(cart.add(form.get("id")) ? "/cart" : "/"),
  cart: (view) => (view.form.has("checkout") ? redirect("/checkout", 302) : `<h1>Your cart</h1>${cartItems(view)}`),
  checkout: () => redirect(CHECKOUT_PATH, 302),
  pages: {
    "/cart/add.js": (view) =>
      view.cart.add(view.form.get("id"))
        ? json({ item_count: view.cart.count, sections: cartItems(view) })
        : json({ status: 422, message: "Cart Error" }, 422),
    "/cart.js": ({ cart }) =>
      json({
        item_count: cart.count,
        items: cart.lines.map(({ product, variant, quantity }) => ({
          id: +variant.id,
          product_title: product.name,
          quantity,
        })),
      }),
    "/products.json": ({ store }) =>
      json({
        products: store.products.map((one) => ({
          title: one.name,
          handle: one.slug,
          variants: [{ price: leadVariant(one).price }],
        })),
      }),
    [CHECKOUT_PATH]: (view) =>
      p.showCheckout(
        view,
        html(
          p.bareDocument(
            view,
            `<h1>Chainline</h1><h2>Express checkout</h2><button onclick="post('/wallet')">Shop Pay</button><form method="post" action="/order"><h2>Contact</h2><a href="/account">Log in</a><input name="email" placeholder="Email or mobile phone number" autocomplete="shipping email"><h2>Delivery</h2><input name="lastName" placeholder="Last name" autocomplete="shipping family-name"><input name="address1" placeholder="Address" autocomplete="shipping address-line1"><button id="checkout-pay-button">Pay now</button></form>${p.sentenceLines(view)}`,
          ),
        ),
      ),
  },
};

const manifest: p.Page = ({ origin }) =>
  json({
    ucp: {
      version: "2026-08-25",
      services: {
        "dev.ucp.shopping": [{ version: "2026-08-25", transport: "mcp", endpoint: `${origin}/api/ucp/mcp` }],
      },
      payment_handlers: {},
    },
  });

const PASSWORD_PAGE = `<h1>Opening soon</h1><form method="post" action="/login"><input type="hidden" name="form_type" value="storefront_password"><label>Enter store using password <input type="password" name="password"></label><button>Enter</button></form>`;

export const shopify = [
  working("shopify-dawn", "Shopify: a sold-out size preselected, a drawer, a checkout token", dawn),
  working("shopify-shop-pay", "Shopify: the checkout goes on to shop.app", {
    ...dawn,
    pages: { ...dawn.pages, [CHECKOUT_PATH]: p.handOffTo("https://shop.app/checkout/5512/cn/Z2Nw/shoppay") },
  }),
  broken(
    "shopify-default-robots",
    "Shopify: its own robots.txt closes the checkout and points to UCP",
    { ...failsAt(ADD), result: "platform_protocol_path", closedPaths: /^\/(checkout|cart[/.]|account)/ },
    {
      ...dawn,
      robots: CURRENT_ROBOTS,
      pages: { ...dawn.pages, "/.well-known/ucp": manifest, "/api/ucp/mcp": () => json({}, 405) },
    },
  ),
  broken("shopify-password", "Shopify: the password page", failsAt(FIND, "login_wall"), {
    ...dawn,
    gate: (view) => {
      if (view.path === "/login") return undefined;
      return view.path === "/password" ? html(p.bareDocument(view, PASSWORD_PAGE)) : redirect("/password", 302);
    },
  }),
];
