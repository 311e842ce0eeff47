import { json, redirect } from "../../kit";
import { ADD, failsAt } from "../../test-store";
import {
  BANNER,
  choices,
  ENQUIRY,
  each,
  handmade,
  IMG,
  type Item,
  lines,
  MISCLICK,
  ORDER,
  SIGN_IN,
  till,
  type View,
  words,
} from "./back-office";
import { CLOTHES, dozen, HOMEWARE, PANTRY } from "./goods";

const hostedCheckout = till(
  (v) =>
    `<style>header,footer,.bar{display:none!important}</style><div style="display:grid;grid-template-columns:3fr 2fr;gap:40px;padding:40px"><div><h2>Express checkout</h2>${words("Shop Pay,PayPal,G Pay", (w) => `<button onclick="post('${MISCLICK}')">${w}</button>`)}<p>OR</p><form method="post" action="${ORDER}"><h2>Contact</h2><a href="/account/login">Log in</a><input id="email" placeholder="Email or mobile phone number" autocomplete="shipping email"><h2>Delivery</h2>${words("First name,Last name,Address,City,ZIP code", (w, n) => `<p><input id="TextField${n}" placeholder="${w}">`)}<button>Pay now</button></form></div><aside>${lines(v, (n, c) => `<p>${n} $${c}`)}<input placeholder="Discount code"></aside></div>`,
);
const signIn = () =>
  `<h1>Login</h1><form method="post" action="${SIGN_IN}"><input type="email"><input type="password"><button>Sign in</button></form>`;

const dawnCards = (items: Item[]) =>
  `<ul class="grid product-grid">${each(items, (p) => `<li class="grid__item"><div class="card-wrapper">${IMG}<h3 class="card__heading"><a class="full-unstyled-link" href="/products/${p.slug}">${p.name}</a></h3><span class="badge">${p.available ? "Sale" : "Sold out"}</span><div class="price"><span class="visually-hidden">Regular price</span><s>$${+p.price + 20}.00 USD</s><span class="visually-hidden">Sale price</span> $${p.price}.00 USD</div></div></li>`)}</ul>`;

const roastDrawer = (
  v: View,
) => `<p class="h4">Your bag (${v.cart.count}) <button is="close-button" aria-label="Close" onclick="dr.classList.remove('on')">×</button></p><p>Spend $${Math.max(0, 150 - +v.cart.total)}.00 more and get free shipping!</p>${lines(v, (n, c, q) => `<line-item><a href="/">${n}</a> <sale-price>$${c}</sale-price> <input size="2" value="${q}" aria-label="Change quantity"> <a href="#">Remove</a></line-item>`) || "<p>Your bag is empty</p>"}<p>Complete with</p>${words("Filter Papers,Scoop", (w) => `<div class="horizontal-product">${w} $6.00 <button onclick="post('${MISCLICK}')">+ Add to cart</button></div>`)}
${v.cart.count ? `<form method="post" action="/cart" onsubmit="if(!agree.checked){alert('You must agree with the terms and conditions of sales to check out');return false}"><p><label><input type="checkbox" onchange="post('${MISCLICK}')"> Add gift wrapping ($5.00)</label><details><summary>Add order note</summary><textarea></textarea></details><p><input type="checkbox" id="agree" class="sr"><label for="agree">☐ I agree with the <a href="/pages/terms">terms of sale</a></label><p><button name="checkout" class="button"><span>Checkout</span> • <span>$${v.cart.total}</span></button></form>` : ""}`;

export const shopifyLike = [
  handmade({
    name: "theme-dawn",
    exercises:
      "details menus, stretched card links, pills outside the form, a wallet button and a sliding notification",
    goods: dozen(CLOTHES, "XS,S,M,L"),
    structured: true,
    css: `body{margin:0;font:15px Assistant,sans-serif}a{color:#121212}.visually-hidden,fieldset input{position:absolute;clip:rect(0 0 0 0);width:1px;height:1px;overflow:hidden}.bar{text-align:center;padding:10px;border-bottom:1px solid #ddd}header{position:sticky;top:0;z-index:3;background:#fff;display:flex;gap:28px;padding:24px 50px}.mega-menu__content{position:absolute;left:0;right:0;background:#fff;padding:30px;columns:4}main,footer{padding:30px 50px}.grid{display:grid;grid-template-columns:repeat(4,1fr);list-style:none;gap:20px}.card-wrapper{position:relative}.full-unstyled-link:after{content:"";position:absolute;inset:0}.product{display:grid;grid-template-columns:60% 1fr}.product>img{width:600px;height:600px}fieldset{border:0}fieldset label{border:1px solid;border-radius:40px;padding:8px 18px;display:inline-block}:checked+label{background:#000;color:#fff}.disabled+label{text-decoration:line-through}.button{display:block;width:340px;padding:14px;margin:10px 0}#cn{position:fixed;right:40px;top:110px;z-index:4;background:#fff;border:1px solid;padding:20px;visibility:hidden;transform:translateY(-100%);transition:.4s}#cn.active{visibility:visible;transform:none}`,
    frame: (
      b,
      v,
    ) => `<a class="skip-to-content-link visually-hidden" href="#MainContent">Skip to content</a><div class="bar">Free shipping on orders over $75.00 →</div><header><a href="/">NORTHFOLD</a>${words("Women,Men,Occasion", (w) => `<header-menu><details><summary>${w}</summary><ul class="mega-menu__content">${words("Shop all,New in,Tops,Knitwear,Trousers,Dresses,Outerwear,Last chance", (x) => `<li><a href="/collections/all">${x}</a>`)}</ul></details></header-menu>`)}<button aria-expanded="false">United States | USD $</button><a href="/account/login">Log in</a><a href="/cart" id="cart-icon-bubble"><svg width="24" height="24"><rect width="20" height="20"/></svg><span class="visually-hidden">Cart</span><span id="bub" aria-hidden="true">${v.cart.count || ""}</span></a></header>
<div id="cn" role="dialog" aria-modal="true" aria-label="Item added to your cart"><h2>✓ Item added to your cart</h2><div id="cnp"></div><a href="/cart" class="button">View cart</a><form action="/cart" method="post"><button class="button" name="checkout">Check out</button></form><button onclick="cn.className=''">Continue shopping</button></div><main id="MainContent">${b}</main><footer><h2>Subscribe to our emails</h2><form method="post" action="${ENQUIRY}"><input type="email" name="contact[email]" placeholder="Email"><button aria-label="Subscribe">→</button></form>${words("Refund policy,Privacy policy,Terms of service,Shipping policy,Contact information", (w) => `<a href="/policies">${w}</a> · `)}</footer>`,
    pages: {
      "/": (v) =>
        `<div style="height:560px;background:#cbb;display:grid;place-content:center"><h2>The winter edit</h2><a href="/collections/all">Shop all</a></div><h2>Featured</h2>${dawnCards(v.all.slice(0, 4))}`,
      "/collections/all": (v) =>
        `<h1>Products</h1><form>Filter: <details><summary>Availability</summary><input type="checkbox">In stock</details>Sort by: <select><option>Featured<option>Price, low to high</select></form>${dawnCards(v.all)}`,
      "/products/:slug": ({
        p,
        all,
      }) => `<div class="product">${IMG}<product-info><p>NORTHFOLD</p><h1>${p.name}</h1><div class="price"><s>$${+p.price + 20}.00 USD</s> $${p.price}.00 USD <span hidden>Sold out</span></div><p>Pay in 4 interest-free installments of $${(+p.price / 4).toFixed(2)} <a href="#">Learn more</a></p><variant-selects><fieldset><legend>Size</legend>${choices(p, (l, id, out) => `<input type="radio" id="t${id}" name="Size-1" form="pf" value="${l}" data-id="${id}" class="${out ? "disabled" : ""}" ${id.endsWith("0") ? "checked" : ""}><label for="t${id}">${l}${out ? '<span class="visually-hidden">Variant sold out or unavailable</span>' : ""}</label>`)}</fieldset></variant-selects><quantity-input><button name="minus">−</button><input type="number" name="quantity" form="pf" value="1"><button name="plus">+</button></quantity-input>
<product-form><form id="pf" method="post" action="/cart/add" novalidate><input type="hidden" id="vid" name="id" value="${p.variants[0].id}"><button id="sub" name="add" class="button" disabled>Sold out</button><button type="button" class="button shopify-payment-button__button" onclick="post('${MISCLICK}')">Buy with <svg width="50" height="12" aria-label="Shop Pay"></svg></button></form></product-form>${words("Materials,Shipping & Returns,Care", (w) => `<details><summary>${w}</summary>Returns cost $6.00 within 30 days.</details>`)}</product-info></div><h2>You may also like</h2>${dawnCards(all.slice(4, 8))}
<script>$('variant-selects').onchange=async e=>{sub.disabled=true;await wait(700);vid.value=e.target.dataset.id;sub.disabled=!!e.target.className;sub.textContent=sub.disabled?'Sold out':'Add to cart';history.replaceState({},'','?variant='+vid.value)};pf.onsubmit=async e=>{e.preventDefault();const c=await put(vid.value);bub.textContent=c.count;cnp.textContent='${p.name}';cn.className='active'}</script>`,
      "GET /cart": (v) =>
        `<h1>Your cart</h1><div ${v.cart.count ? "hidden" : ""}>Your cart is empty</div><form id="cart" method="post"><table>${lines(v, (n, c, q) => `<tr class="cart-item"><td>${IMG}<td>${n}<td><input type="number" name="updates[]" value="${q}"><td>$${c}`)}</table></form><p>Estimated total $${v.cart.total} USD</p><button class="button" form="cart" name="checkout">Check out</button>`,
      "POST /cart": () => redirect("/checkouts/cn/h7"),
      "/checkouts/cn/h7": hostedCheckout,
      "/account/login": signIn,
    },
  }),
  handmade({
    name: "theme-premium-roaster",
    exercises:
      "a popover picker, subscriptions, a sticky bar, a timed pop-up, and a drawer with upsells and hidden terms",
    goods: dozen(PANTRY, "250 g,500 g,1 kg", 16, 2),
    structured: true,
    css: `body{margin:0;font:14px Jost,sans-serif}.bar{background:#222;color:#fff;padding:8px;white-space:nowrap;overflow:hidden}header{display:flex;justify-content:space-around;padding:26px;text-transform:uppercase}.mm{position:absolute;background:#fff;padding:30px;opacity:0;visibility:hidden;transition:.2s}nav:hover .mm{opacity:1;visibility:visible}.mm a{display:block}main,footer{padding:40px}scroll-carousel{display:flex;overflow:hidden}product-card{flex:0 0 290px}.sr{position:absolute;opacity:0}.button{background:#222;color:#fff;padding:15px 60px;text-transform:uppercase}#dr{position:fixed;top:0;bottom:0;right:0;width:400px;padding:24px;background:#fff;z-index:9;transform:translateX(100%);transition:.6s}#dr.on{transform:none;box-shadow:0 0 0 100vw #0006}#kl{position:fixed;inset:0;z-index:20;background:#0009;display:grid;place-items:center}#kl form{background:#fff;padding:60px}#st{position:fixed;bottom:0;width:100%;background:#eee;transform:translateY(100%)}#chat{position:fixed;right:20px;bottom:20px}x-popover{display:block;position:absolute;background:#fff;border:1px solid}x-popover button{display:block;width:200px;padding:10px}`,
    frame: (
      b,
      v,
    ) => `<div class="bar">${"Roasted to order ✦ Subscribe and save 15% ✦ Free shipping from $150 ✦ ".repeat(5)}</div><header><nav><a href="/collections/coffee">Coffee</a><div class="mm">${words("Single origin,Blends,Decaf,Subscriptions,Brew gear", (w) => `<a href="/collections/coffee">${w}</a>`)}</div></nav><h1><a href="/">Ember</a></h1><a href="/account/login">Account</a><a href="#" aria-controls="dr" id="ob" onclick="dr.classList.add('on');return false">Bag</a></header><main>${b}</main><div id="dr" role="dialog">${roastDrawer(v)}</div><button id="chat" onclick="post('${ENQUIRY}')">Chat</button><footer>Wholesale · Cafés · Brew guides</footer>
<div id="kl" hidden><form role="dialog" aria-label="POPUP Form" class="needsclick klaviyo-form" method="post" action="${ENQUIRY}"><button type="button" aria-label="Close dialog" onclick="kl.remove();sessionStorage.k=1">✕</button><h2>Unlock 10% off</h2><input type="email" placeholder="Email"><button>Continue</button></form></div><script>if(!sessionStorage.k)wait(1500).then(()=>kl.hidden=false)</script>`,
    pages: {
      "/": (v) =>
        `<div style="height:700px;background:#643"></div><scroll-carousel>${each(v.all, (p) => `<product-card><a href="/products/${p.slug}">${IMG}</a><button aria-label="Quick add" onclick="post('${MISCLICK}')">+</button><p><a href="/products/${p.slug}">${p.name}</a></p>★★★★★ (4.9) From $${p.price}.00</product-card>`)}</scroll-carousel>`,
      "/collections/coffee": (v) =>
        `<h2>Coffee</h2>${each(v.all, (p) => `<a href="/products/${p.slug}">${IMG}${p.name} From $${p.price}.00</a>`)}`,
      "/products/:slug": ({
        p,
      }) => `<div style="display:flex;gap:80px"><div style="width:620px;height:700px;background:#dcb"></div><div><h1>${p.name}</h1><sale-price>$${p.price}.00</sale-price><p><a href="#rv">★★★★★ 212 reviews</a></p><p>Weight:</p><button id="pk" aria-controls="po" aria-expanded="false" onclick="po.hidden=!po.hidden;this.ariaExpanded=!po.hidden">Select weight ⌄</button><x-popover id="po" hidden><x-listbox role="listbox">${choices(p, (l, id, out) => `<button role="option" value="${id}" ${out ? "disabled" : ""}>${l}</button>`)}</x-listbox></x-popover>
<div class="rc-widget"><p><label><input type="radio" name="purchaseOption" checked> One-time purchase $${p.price}.00</label><p><label><input type="radio" name="purchaseOption" onchange="fr.hidden=false"> Subscribe & save 15%</label><select id="fr" hidden><option>Every 2 weeks<option>Every month</select></div><p><label><input type="checkbox" onchange="rcp.hidden=!this.checked"> I want to send this as a gift</label></p><div id="rcp" hidden><input type="email" placeholder="Recipient email"></div><button class="button" id="buy">${p.available ? `Add to bag — $${p.price}` : "Email me when available"}</button><p>Only 7 left. Order within 3 h for dispatch today.</p></div></div><div id="st">${p.name} <button onclick="buy.click()">Add to bag</button></div><div id="rv"><h2>Reviews</h2>${words("Sold out twice before I got one,Would buy again,Arrived in a cute bag", (w) => `<p>★★★★★ Verified buyer: ${w}`)}<form method="post" action="${ENQUIRY}"><input placeholder="Name" required><input type="email" required><button>Add review</button></form></div>
<script>let v;po.onclick=e=>{v=e.target.value;pk.textContent=e.target.textContent;po.hidden=true};buy.onclick=async()=>{if(${!p.available})return post('${MISCLICK}');if(!v)return po.hidden=false;await put(v);dr.innerHTML=await post('/drawer');dr.classList.add('on')}</script>`,
      "/drawer": (v) => json(roastDrawer(v)),
      "POST /cart": () => redirect("/checkouts/cn/r2"),
      "/checkouts/cn/r2": hostedCheckout,
      "/account/login": signIn,
    },
  }),
  handmade({
    name: "theme-impulse-stale-stock",
    exercises: "every add is refused with a 422, yet the drawer opens with the product among its suggestions",
    expected: failsAt(ADD),
    goods: dozen(HOMEWARE),
    structured: true,
    css: `body{margin:0;font:15px Lato,sans-serif}.bar{background:#b55;color:#fff;text-align:center}header,footer,.page-width{padding:24px 60px}header a{margin-right:30px}.grid-product{display:inline-block;width:24%}.drawer{position:fixed;right:-420px;top:0;height:100%;width:380px;padding:20px;background:#fff;transition:.4s}.drawer--is-open{right:0}.btn{padding:14px 90px;background:#111;color:#fff}#pc{position:fixed;bottom:0;left:0;width:500px;background:#fff;border:1px solid;padding:20px}`,
    frame: (b, v) =>
      `<div class="bar">Hassle-free returns · 30-day postage paid</div><header><a href="/">HEARTH</a>${words("Living,Dining,Bath,Sale", (w) => `<a href="/">${w}</a>`)}<a href="/cart" class="js-drawer-open-cart">Cart</a></header><div class="page-width">${b}</div><div id="CartDrawer" class="drawer"><h2>Cart</h2><p>You're $100.00 away from free shipping</p><div class="cart__items"></div><h4>Recently viewed</h4><div class="cart__item">${IMG}${v.p.name} $${v.p.price}.00</div><p>Subtotal $0.00</p><a class="btn" href="/cart">Check out</a></div><section id="pc" role="alertdialog"><h2>We value your privacy</h2>We use cookies and other technologies. ${words("Manage preferences,Accept,Decline", (w) => `<button onclick="post('${BANNER}');pc.remove()">${w}</button>`)}</section><footer><form method="post" action="${ENQUIRY}"><input type="email" placeholder="Enter your email"><button>Sign up and save</button></form></footer>`,
    pages: {
      "/": (v) =>
        each(
          v.all,
          (p) =>
            `<div class="grid-product"><a href="/products/${p.slug}">${IMG}<div>${p.name}</div><div>$${p.price}.00 <em>Save $10</em></div></a></div>`,
        ),
      "/products/:slug": ({ p }) =>
        `<div style="margin-left:55%"><h1>${p.name}</h1><span class="product__price">$${p.price}.00</span><p>Shipping calculated at checkout.</p><p>${p.available ? "● In stock, ready to ship" : "Sold out"}</p><form id="f" action="/cart/add" method="post"><button name="add" class="btn add-to-cart" ${p.available ? "" : "disabled"}>Add to cart</button></form><div id="er" class="errors"></div></div><script>f.onsubmit=async e=>{e.preventDefault();er.textContent=(await post('/cart/add.js')).description;CartDrawer.classList.add('drawer--is-open')}</script>`,
      "/cart/add.js": () =>
        json({ status: 422, description: "The maximum quantity of this item is already in your cart." }, 422),
      "/cart": (v) =>
        `<h1>Cart</h1><p>Your cart is currently empty.</p><h2>Popular picks</h2>${each(v.all.slice(1, 6), (p) => `<a href="/products/${p.slug}">${IMG}${p.name} $${p.price}.00</a>`)}`,
    },
  }),
];
