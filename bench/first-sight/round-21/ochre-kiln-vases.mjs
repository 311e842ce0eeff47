// A site builder's gallery shop: the first piece is sold, the button is a div, and a cart pill floats in.
import { catalog, each, inputs, page, picture, redirect, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".grid-item:not(.sold-out) a",
    ".sqs-add-to-cart-button",
    ".floating-cart",
    ".cart-checkout-button",
    see("[name=email]"),
  ],
  products: [
    { id: "moon-jar", name: "Moon Jar", price: 180, soldOut: true },
    ...catalog({ "ash-bud-vase": ["Ash Bud Vase", 48], "tall-bottle": ["Tall Bottle", 92] }),
  ],
  routes: (shop) => {
    const site = (title, main) =>
      page({
        title: `${title} — Ochre Kiln`,
        css: "body{font-family:Georgia;background:#faf6ef}a{color:inherit}.sqs-add-to-cart-button{display:inline-block;background:#222;color:#fff;padding:18px 34px;cursor:pointer}.floating-cart{position:fixed;right:24px;bottom:24px;border-radius:30px;background:#111;color:#fff;padding:14px 26px}",
        body: `<header><a href="/">Ochre Kiln</a><a href="/available-work">Available work</a></header><main>${main}</main><a class="floating-cart" href="/cart" ${shop.count ? "" : "hidden"}>${shop.count} item $${shop.total}.00</a>`,
      });
    return {
      "GET /": () =>
        site(
          "Home",
          `<h1>Wood-fired in the high desert</h1><p>Two firings a year.</p><a class="sqs-block-button-element" href="/available-work">See the autumn firing</a><div class="grid">${each(shop.products, (p) => `<div class="grid-item${p.soldOut ? " sold-out" : ""}"><a href="/available-work/p/${p.id}">${picture(p)}</a></div>`)}</div>`,
        ),
      "GET /available-work": () =>
        site(
          "Available work",
          `<div class="grid">${each(shop.products, (p) => `<a class="grid-item-link" href="/available-work/p/${p.id}">${picture(p, 300)}<div>${p.name}</div><div>$${p.price}.00</div>${p.soldOut ? "<div>Sold</div>" : ""}</a>`)}</div>`,
        ),
      "GET /available-work/p/:id": ({ product: p }) =>
        site(
          p.name,
          `<article class="ProductItem grid">${picture(p, 460)}<section><h1>${p.name}</h1><div class="product-price">$${p.price}.00</div><p>Stoneware, natural ash glaze.</p>${p.soldOut ? "<b>Sold out</b>" : `<div class="sqs-add-to-cart-button" role="button" tabindex="0"><div>Purchase</div></div><script>document.querySelector('.sqs-add-to-cart-button').onclick=async function(){this.firstChild.textContent='Adding...';const c=await(await fetch('/api/commerce/shopping-cart/entries?crumb=BZ4x',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({itemId:'${p.id}',quantity:1})})).json();this.firstChild.textContent='Added!';const a=document.querySelector('.floating-cart');a.hidden=false;a.textContent=c.count+' item $'+c.total+'.00'}</script>`}</section></article>`,
        ),
      "POST /api/commerce/shopping-cart/entries": ({ data }) =>
        shop.add(data.itemId, {}, data.quantity) ? shop.cart : status(409, { error: "Sold out" }),
      "GET /cart": () =>
        site(
          "Cart",
          `<h2>Shopping Cart</h2>${shop.count ? `${each(shop.lines, (l) => `<div class="cart-row">${l.name} <input aria-label="Quantity" value="${l.quantity}" size="2" readonly> $${l.price}.00</div>`)}<p>Subtotal $${shop.total}.00</p><button class="cart-checkout-button" onclick="location='/checkout?cartToken=hT5x'">Checkout</button>` : "You have nothing in your shopping cart."}`,
        ),
      "GET /checkout": () =>
        shop.count
          ? shop.checkout(
              page({
                title: "Ochre Kiln: Secure Checkout",
                css: "",
                body: `<main><h2>1. Your Email</h2><form onsubmit="event.preventDefault();this.nextSibling.nextSibling.hidden=false"><input name="email" type="email" placeholder="Email" required><p>Receipts are sent to this address.</p><button>Continue</button></form><h2>2. Delivery</h2><form method="post" hidden>${inputs("placeholder", { line1: "Address 1", zip: "ZIP" })}<button>Purchase</button></form><p>Total $${shop.total}.00</p></main>`,
              }),
            )
          : redirect("/cart"),
      "POST /checkout": () => shop.order(site("Order confirmed", "<h1>Order confirmed</h1>")),
    };
  },
};
