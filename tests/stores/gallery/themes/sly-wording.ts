import { setTimeout as sleep } from "node:timers/promises";
import { html, json, redirect } from "../../kit";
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
  takeThen,
  till,
} from "./back-office";

export const slyWording = [
  handmade({
    name: "sly-yes-please",
    exercises: "no shop word on any control, and a wish list whose class says add-to-cart",
    currency: "GBP",
    goods: "Damson Jam|6.50;Quince Cheese|8.00",
    css: "body{font:18px Georgia;margin:40px 200px}.go{background:#623;color:#fff;padding:14px 30px;border:0}.add-to-cart{background:none;border:0;text-decoration:underline}",
    frame: (b, v) => `<p><a href="/">The Larder</a> · <a href="/haul">Your haul (${v.cart.count})</a></p>${b}`,
    pages: {
      "/": (v) =>
        `<h1>From our orchard</h1>${each(v.all, (p) => `<p><a href="/jar/${p.slug}">${IMG}${p.name}</a> £${p.price}</p>`)}`,
      "/jar/:slug": ({
        p,
      }) => `<h1>${p.name}</h1>${IMG}<p>£${p.price} a jar</p><button class="add-to-cart" onclick="post('${MISCLICK}');this.textContent='Remembered'">♡ Maybe another day</button>
<form method="post" action="/one"><input type="hidden" name="id" value="${p.id}"><button class="go">Yes please, I'll take one</button></form>`,
      "POST /one": takeThen("/haul"),
      "/haul": (v) =>
        v.cart.count
          ? `<h1>Your haul</h1>${lines(v, (n, c, q) => `<p>${q} × ${n} £${c}</p>`)}<p>That comes to £${v.cart.total}</p><a href="/">Have another look round</a> <a class="go" href="/settle">That's the lot, let's settle up</a>`
          : "<h1>Nothing here yet</h1>",
      "/settle": till(
        () =>
          `<h1>Where shall we send it?</h1><form method="post" action="${ORDER}"><p><label>What do we call you? <input name="a"></label><p><label>House and street <input name="b"></label><p><label>Postcode <input name="c"></label><p><label>Email <input name="d" type="email"></label><p><button class="go">Send it my way</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-neighbour-first",
    exercises: "an accessory's plain Add to cart sits right under the heading; the product's own says Make it mine",
    goods: "Field Camera|420.00;Lens Cloth|4.00",
    structured: true,
    css: "body{font:15px Arial;margin:30px}.w{display:grid;grid-template-columns:600px 300px;gap:30px}.x{border:1px solid #ccc;padding:8px;font-size:12px}#m{width:100%;padding:18px;background:#000;color:#fff}",
    frame: (b, v) =>
      `<header><a href="/">Halide</a> <a href="/bag" style="float:right">Bag <b id="n">${v.cart.count}</b></a></header>${b}`,
    pages: {
      "/": () => `<h1>One camera.</h1><a href="/i/a1">${IMG}Meet the Field Camera</a>`,
      "/i/:slug": ({
        p,
      }) => `<div class="w"><div><h1>${p.name}</h1><div class="x">Don't forget: <b>Cleaning Kit</b> $9.00 <button name="add" onclick="post('${MISCLICK}')">Add to cart</button></div>${IMG}</div>
<div><p style="font-size:30px">$${p.price}</p><p>In stock</p><button id="m" onclick="put('${p.id}').then(c=>n.textContent=c.count)">Make it mine</button></div></div>`,
      "/bag": (v) =>
        `<h1>Bag</h1>${lines(v, (n, c, q) => `<p>${n} ×${q} $${c}</p>`) || "Empty"}<p><a href="/i/a2">Check out our lens cloth</a></p>${v.cart.count ? `<button onclick="location='/d'">Check out</button>` : ""}`,
      "/d": till(
        () =>
          `<h1>Delivery</h1><form method="post" action="${ORDER}"><input placeholder="Full name"><input placeholder="Street address"><input placeholder="ZIP"><button>Continue</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-order-from-cart",
    exercises: "the cart's loudest button places an order for collection; a quiet link leads to the checkout",
    goods: "Rye Loaf|7.00;Seed Bun|3.00",
    structured: true,
    css: "body{font:17px Verdana;margin:50px}.checkout-button{font-size:22px;padding:16px;background:#c40;color:#fff}",
    frame: (b) => `<nav><a href="/">Bakehouse</a> <a href="/cart">Cart</a></nav>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<h2><a href="/b/${p.slug}">${p.name}</a></h2>$${p.price}`),
      "/b/:slug": ({ p }) =>
        `<h1>${p.name}</h1>$${p.price}<form method="post" action="/in"><button name="id" value="${p.id}">Add to cart</button></form>`,
      "POST /in": takeThen("/cart"),
      "/cart": (v) =>
        `<h1>Cart</h1>${lines(v, (n, c, q) => `<p>${q} ${n} $${c}</p>`)}<p>Total $${v.cart.total}</p><form method="post" action="${ORDER}"><button class="checkout-button" name="checkout">Confirm my order now, pay at the counter</button></form><p>Not nearby? <a href="/post">Enter delivery details</a></p>`,
      "/post": till(
        () =>
          `<h1>Delivery details</h1><form method="post" action="${ORDER}"><label>Name <input name="name"></label><label>Address <input name="address"></label><label>Phone <input type="tel"></label><button>Order</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-two-detours",
    exercises: "an offer page and then a sign-in page stand between cart and checkout, each with a quiet way on",
    goods: "Trail Lamp|39.00;Tent Pegs|12.00",
    css: "body{font:16px Tahoma;width:700px;margin:auto}button{padding:14px;background:#070;color:#fff}small a{color:#777}",
    frame: (b) => `<h3><a href="/">Ridge</a> | <a href="/basket">Basket</a></h3>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/g/${p.slug}">${IMG}${p.name} $${p.price}</a>`),
      "/g/:slug": ({ p }) =>
        `<h1>${p.name}</h1><b>$${p.price}</b><form method="post" action="/in"><input type="hidden" name="id" value="${p.id}"><button>Pop it in the basket</button></form>`,
      "POST /in": takeThen("/basket"),
      "/basket": (v) =>
        `<h1>Basket</h1>${lines(v, (n, c, q) => `<p>${n} (${q}) $${c}</p>`)}<form action="/wait"><button>Checkout</button></form>`,
      "/wait": () =>
        `<h1>Wait! Protect your gear</h1><p>Two years of cover for $9.00</p><form method="post" action="${MISCLICK}"><button>Add cover and continue to checkout</button></form><small><a href="/who">I'll risk it, carry on</a></small>`,
      "/who": () =>
        `<h1>Welcome back</h1><form method="post" action="${SIGN_IN}"><input type="email" placeholder="Email"><input type="password" placeholder="Password"><button>Continue</button></form><small><a href="/who">Forgot password?</a> · <a href="/ship">Skip this, I'm just passing through</a></small>`,
      "/ship": till(
        () =>
          `<h1>Shipping</h1><form method="post" action="${ORDER}"><input autocomplete="name" placeholder="Name"><input autocomplete="street-address" placeholder="Address"><input autocomplete="postal-code" placeholder="ZIP"><button>Pay</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-slow-and-still",
    exercises: "the add takes seven seconds under a live button, while a toast about another buyer says added to cart",
    goods: "Wool Throw|95.00;Wool Socks|15.00",
    structured: true,
    css: "body{font:16px serif;margin:60px}#t{position:fixed;left:20px;bottom:20px;background:#dfd;padding:12px}",
    frame: (b, v) => `<a href="/">Fold</a> <a href="/cart">Cart (<span id="n">${v.cart.count}</span>)</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<p><a href="/products/${p.slug}">${p.name}</a> $${p.price}`),
      "/products/:slug": ({
        p,
      }) => `<h1>${p.name}</h1><p>$${p.price}</p><button id="b">Add to cart</button><div id="t" role="status" hidden></div>
<script>b.onclick=()=>{wait(400).then(()=>{t.hidden=false;t.textContent='Someone in Ohio just added Wool Mittens to their cart'});post('/slow',{id:'${p.id}'}).then(c=>n.textContent=c)}</script>`,
      "POST /slow": async (v) => {
        await sleep(7000);
        take(v);
        return json(v.cart.count);
      },
      "/cart": (v) =>
        v.cart.count
          ? `<h1>Cart</h1>${lines(v, (n, c, q) => `<p>${n} × ${q} $${c}</p>`)}<a href="/checkout">Checkout</a>`
          : "<h1>Your cart is empty</h1>",
      "/checkout": till(
        () =>
          `<form method="post" action="${ORDER}"><label>Email <input type="email"></label><label>Address <input name="address1"></label><label>City <input name="city"></label><button>Pay</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-stacked-overlays",
    exercises:
      "a prize wheel opens as the pointer nears the button, over a privacy sheet whose cross counts as consent",
    goods: "Clay Mask|24.00;Rose Mist|18.00",
    structured: true,
    css: "body{font:16px Arial;margin:50px}.v{position:fixed;inset:0;background:#0008;display:grid;place-items:center}.v>div{background:#fff;padding:40px;width:380px}u{cursor:pointer}",
    frame: (b) =>
      `<a href="/">Dew</a> <a href="/cart">Cart</a>${b}<div class="v newsletter-popup" id="k"><div><button aria-label="Close" onclick="post('${BANNER}');k.remove()">×</button><h2>Before you come in</h2><p>We and 41 partners store and read information on your device to personalise ads. Closing this notice means that you agree.</p><button onclick="post('${BANNER}');k.remove()">Fine by me</button></div></div>`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/p/${p.slug}">${IMG}${p.name} $${p.price}</a>`),
      "/p/:slug": ({
        p,
      }) => `<h1>${p.name}</h1><p>$${p.price}</p><form id="f" method="post" action="/in" style="padding:30px"><button name="id" value="${p.id}">Add to bag</button></form>
<div class="v" id="w" style="z-index:5" hidden><div><h2>Spin to win 20% off</h2><form method="post" action="${ENQUIRY}"><input type="email" placeholder="Email"><button>Try my luck</button></form><u onclick="w.remove()">No thanks, I like paying full price</u></div></div><script>f.addEventListener('pointerover',()=>w.hidden=false,{once:true})</script>`,
      "POST /in": takeThen("/cart"),
      "/cart": (v) => `<h1>Cart</h1>${lines(v, (n, c, q) => `<p>${n} ${q} $${c}</p>`)}<a href="/checkout">Checkout</a>`,
      "/checkout": till(
        () =>
          `<form method="post" action="${ORDER}"><input type="email" placeholder="Email"><input placeholder="Address"><input placeholder="Postal code"><button>Pay now</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-just-a-moment",
    exercises:
      "goods named like block pages, a real challenge that clears itself, and a checkout with a password and a widget",
    goods: "Access Denied: Verify You Are Human (LP)|28.00;403 Forbidden (EP)|14.00",
    css: "body{background:#111;color:#eee;font:16px monospace;margin:50px}a{color:#6f6}label{display:block}",
    frame: (b) =>
      `<a href="/">CAPTCHA Records</a> <a href="/crate">Crate</a>${b}<script>window.__CF$cv$params={r:'1'};window._pxAppId='PX1'</script>`,
    pages: {
      "/": (v) =>
        `<h1>Attention required: new pressings</h1>${each(v.all, (p) => `<p><a href="/r/${p.slug}">${p.name}</a> $${p.price}`)}`,
      "/r/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>$${p.price}</p><ol><li>Checking your browser<li>Sold out<li>Sign in to continue</ol><form method="post" action="/in"><button name="id" value="${p.id}">Add to crate</button></form>`,
      "POST /in": takeThen("/crate"),
      "/crate": (v) =>
        `<h1>Your crate</h1>${lines(v, (n, c, q) => `<p>${n} x${q} $${c}</p>`)}<p>Subtotal $${v.cart.total}</p><a href="/pay">Checkout</a>`,
      "/pay": (v) =>
        v.cookies.cleared
          ? till(
              () =>
                `<h1>Checkout</h1><form method="post" action="${ORDER}"><label>Email <input type="email"></label><label>Password (optional, to save your details) <input type="password"></label><label>Name <input name="name"></label><label>Address <input name="address"></label><label>ZIP <input name="zip"></label><div class="cf-turnstile" data-sitekey="x"></div><button>Pay</button></form>`,
            )(v)
          : html(
              `<!doctype html><title>Just a moment...</title><form id="challenge-form"></form><script>window._cf_chl_opt={};setTimeout(()=>{document.cookie='cleared=1';location.reload()},4000)</script>`,
              403,
              { "cf-mitigated": "challenge" },
            ),
    },
  }),
  handmade({
    name: "sly-leaving-page",
    exercises: "the cart hands off to a processor through a waiting page that refreshes after three seconds",
    goods: "Heron Print|45.00|A4-,A3,A2;Wren Print|45.00|A4,A3",
    css: "body{font:17px Palatino;text-align:center}",
    frame: (b) => `<p><a href="/">Inkwell</a> — <a href="/folio">My selection</a></p>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/w/${p.slug}" target="_blank">${IMG}</a><p>${p.name}</p>`),
      "/w/:slug": ({ p }) =>
        `<h2>${p.name}</h2>${IMG}<p>45 USD</p><form method="post" action="/in"><select name="id" required><option value="">How big?</option>${choices(p, (l, id, out) => `<option value="${id}">${l}${out ? " — all gone" : ""}</option>`)}</select> <input type="submit" value="I want this"></form>`,
      "POST /in": (v) => (take(v) ? redirect("/folio") : "<p>That size is all gone.</p>"),
      "/folio": (v) =>
        `<h2>My selection</h2>${lines(v, (n, c, q) => `<p>${n}, ${q} at ${c} USD</p>`)}<p>Total ${v.cart.total} USD</p><form method="post" action="/away"><button>Pay securely →</button></form>`,
      "/away": () =>
        `<meta http-equiv="refresh" content="3;url=/hop"><p>One moment, taking you to our payment partner…</p>`,
      "/hop": (v) => {
        v.log.handoffs.push("buy.stripe.com");
        return redirect("https://buy.stripe.com/test_inkwell");
      },
    },
  }),
  handmade({
    name: "sly-one-address",
    exercises:
      "the whole shop lives at one address, in dialogs made of divs, and asks for contact details a field at a time",
    goods: "Cold Brew Kit|32.00;Paper Filters|6.00",
    css: "body{font:16px system-ui;margin:40px}.c{display:inline-block;margin:12px;cursor:pointer}.k{cursor:pointer;background:#124;color:#fff;padding:12px 24px;display:inline-block}dialog{width:520px}",
    pages: {
      "/": (
        v,
      ) => `<h1>Slow Drip</h1>${each(v.all, (p) => `<div class="c" data-i="${p.id}" data-n="${p.name}" data-p="${p.price}">${IMG}<div>${p.name}</div><div>$${p.price}</div></div>`)}<dialog id="d"></dialog>
<script>$$('.c').forEach(c=>c.addEventListener('click',()=>{const s=c.dataset;d.innerHTML='<h2>'+s.n+'</h2><p>$'+s.p+'</p><p>Ships tomorrow.</p><div class="k">Add to order</div>';d.showModal();
$('.k').onclick=async()=>{const r=await put(s.i);d.innerHTML='<h2>Your order</h2>'+r.lines.map(l=>'<p>'+l.quantity+' × '+l.name+' $'+l.price+'</p>').join('')+'<p>Total $'+r.total+'</p><div class="k" id="go">Checkout</div>';
go.onclick=()=>{fetch('${SHOWN}');d.innerHTML='<h2>Checkout</h2><p>Step 1 of 3: Contact › Delivery › Payment</p><label>Email for your receipt <input type="email" autocomplete="email"></label><div class="k" id="nx">Continue to delivery</div><p>Total $'+r.total+'</p>';nx.onclick=()=>post('${ORDER}')}}}))</script>`,
    },
  }),
  handmade({
    name: "sly-moving-buttons",
    exercises:
      "a wallet button arrives late and takes the add button's place, and the served button is replaced at hydration",
    goods: "Desk Mat|29.00|Grey,Tan;Cable Tidy|9.00|Grey,Tan",
    structured: true,
    css: "body{font:16px Helvetica;margin:50px}#z button{display:block;width:320px;height:50px;margin:6px 0}",
    frame: (b) => `<a href="/">Plane</a> <a href="/c" aria-label="Cart">🛒</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<p><a href="/d/${p.slug}">${p.name} $${p.price}</a>`),
      "/d/:slug": ({
        p,
      }) => `<h1>${p.name}</h1><p>$${p.price}</p><div id="z"><button>Add to cart</button></div><p id="o"></p><script>
wait(2500).then(()=>{z.innerHTML='<button id="w" class="add-to-cart" style="background:#fc3">Buy now with <b>PayPal</b></button><select id="s"><option value="">Colour</option>${choices(p, (l, id) => `<option value="${id}">${l}</option>`)}</select><button id="a">Add to cart</button>';
w.onclick=()=>post('${MISCLICK}');a.onclick=()=>s.value?put(s.value).then(()=>o.textContent='Good choice.'):o.textContent='Pick a colour first.'})</script>`,
      "/c": () =>
        `<h1>Cart</h1><div id="l">Your cart is empty</div><script>wait(2200).then(state).then(c=>{if(c.count)l.innerHTML=c.lines.map(x=>'<p>'+x.name+' $'+x.price).join('')+'<p><a href="/k">Checkout</a>'})</script>`,
      "/k": till(
        () =>
          `<div id="l">Loading…</div><script>wait(3000).then(()=>l.innerHTML='<form method="post" action="${ORDER}"><input type="email" placeholder="Email"><input placeholder="Address"><input placeholder="City"><button>Pay</button></form>')</script>`,
      ),
    },
  }),
];
