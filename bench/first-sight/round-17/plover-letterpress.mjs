// A site builder's portfolio with a shop: the cart is a floating pill that shows once it holds something.
import {
  catalog,
  each,
  inputs,
  money,
  page,
  pause,
  picture,
  redirect,
  script,
  see,
  status,
  stylesheet,
} from "../kit/index.ts";

const usd = money("en-US", "USD");
export default {
  expected: "works",
  solution: [
    ".cc-dismiss",
    "nav >> text=Paper goods",
    ".grid-item-link",
    ".sqs-add-to-cart-button",
    ".floating-cart",
    ".cart-checkout-button",
    see("[name=email]"),
  ],
  products: catalog({ "tide-calendar": ["Tide Calendar", 32], "shorebird-cards": ["Shorebird Cards, set of six", 21] }),
  routes: (shop) => {
    const site = (title, content) =>
      page({
        title: `${title} — Plover Press`,
        css: "body{font-family:Georgia}.sqs-add-to-cart-button{display:inline-block;padding:18px 36px;background:#222;color:#fff;cursor:pointer}.floating-cart{position:fixed;right:24px;top:110px;padding:14px 24px;border-radius:40px;background:#000;color:#fff}",
        head:
          stylesheet("cookieconsent/build/cookieconsent.min.css") + script("cookieconsent/build/cookieconsent.min.js"),
        body: `<header><a href="/">Plover Press</a><nav><a href="/studio">Studio</a> <a href="/paper-goods">Paper goods</a></nav></header><main id="page">${content}</main><a class="floating-cart" href="/cart" ${shop.count ? "" : "hidden"}>${shop.count} item ${usd(shop.total)}</a><script>cookieconsent.initialise({palette:{popup:{background:'#222'},button:{background:'#fff'}},content:{href:'/studio'},onStatusChange:()=>fetch('/_answered/cookies')})</script>`,
      });
    return {
      "GET /": () =>
        site("Home", `<h1>Printed slowly, on the coast of Maine.</h1>${picture({ name: "The press" }, 520)}`),
      "GET /studio": () =>
        site(
          "Studio",
          "<h1>The studio</h1><p>Two presses and one dog. We keep only the cookies that the shop needs.</p>",
        ),
      "GET /paper-goods": () =>
        site(
          "Paper goods",
          `<div class="grid">${each(shop.products, (p) => `<a class="grid-item-link" href="/paper-goods/p/${p.id}" aria-label="${p.name}">${picture(p, 340)}<div class="grid-title">${p.name}</div><div class="product-price">${usd(p.price)}</div></a>`)}</div>`,
        ),
      "GET /paper-goods/p/:id": ({ product: p }) =>
        site(
          p.name,
          `<article class="grid ProductItem">${picture(p, 480)}<section><h1>${p.name}</h1><p>${usd(p.price)}</p><div class="sqs-add-to-cart-button" role="button" tabindex="0"><div>Add To Cart</div></div></section></article><script>document.querySelector('.sqs-add-to-cart-button').onclick=async function(){this.firstChild.textContent='Adding...';const c=await(await fetch('/api/commerce/shopping-cart/entries?crumb=BdF3',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({itemId:'${p.id}'})})).json();this.firstChild.textContent='Added!';const pill=document.querySelector('.floating-cart');pill.textContent=c.count+' item $'+c.total.toFixed(2);pill.hidden=false}</script>`,
        ),
      "POST /api/commerce/shopping-cart/entries": ({ data }) =>
        pause(600).then(() => status(shop.add(data.itemId) ? 200 : 400, shop.cart)),
      "GET /cart": () =>
        site(
          "Cart",
          `<h2>Shopping Cart</h2>${shop.count ? `${each(shop.lines, (l) => `<div class="cart-row">${l.name} · ${l.quantity} · ${usd(l.price)}</div>`)}<button class="cart-checkout-button" onclick="location='/checkout?cartToken=k29x'">Checkout</button>` : "You have nothing in your shopping cart."}`,
        ),
      "GET /checkout": () =>
        shop.count
          ? shop.checkout(
              page({
                title: "Secure Checkout",
                css: "",
                body: `<main><h2>1. Your Email</h2><form onsubmit="event.preventDefault();this.nextSibling.open=true"><input type="email" name="email" aria-label="Email" required><p>You’ll receive receipts and notifications at this email.</p><button>Continue</button></form><details><summary>2. Delivery</summary><form method="post">${inputs("placeholder", { line1: "Address 1", zip: "ZIP Code" })}<button>Purchase</button></form></details><h2>Order Summary</h2>${usd(shop.total)}</main>`,
              }),
            )
          : redirect("/cart"),
      "POST /checkout": () => shop.order(site("Thank you", "<h1>Order confirmed</h1>")),
    };
  },
};
