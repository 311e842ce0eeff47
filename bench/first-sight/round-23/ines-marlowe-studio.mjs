// A Squarespace-like portfolio: the shop is behind the menu, and a cart pill appears after an add.
import { catalog, each, inputs, page, picture, redirect, see } from "../kit/index.ts";

const view = (shop, title, main) =>
  page({
    title: `${title} — Ines Marlowe`,
    css: "body{font-family:Georgia,serif}header{justify-content:space-between}a{color:inherit}.sqs-add-to-cart-button{display:inline-block;border:2px solid;padding:18px 36px;cursor:pointer}.sqs-pill-shopping-cart{position:fixed;right:24px;bottom:24px;padding:14px 28px;border-radius:40px;background:#111;color:#fff}",
    body: `<header><a href="/">Ines Marlowe</a><nav><a href="/">Work</a> · <a href="/editions">Editions</a> · <a href="/cv">CV</a></nav></header><main id="page">${main}</main><a class="sqs-pill-shopping-cart" href="/cart"${shop.count ? "" : " hidden"}>${shop.count} item $${shop.total}.00</a>`,
  });

export default {
  expected: "works",
  solution: [
    "text=Editions",
    "a:has-text('Low Tide')",
    ".sqs-add-to-cart-button",
    ".sqs-pill-shopping-cart",
    ".cart-checkout-button",
    see("[name=email]"),
  ],
  products: [
    ...catalog({ "estuary-i-x7k2m": ["Estuary I", 180] }, { soldOut: true }),
    ...catalog({ "low-tide-p94ld": ["Low Tide", 140], "reeds-a3hh8": ["Reeds", 95] }),
  ],
  routes: (shop) => ({
    "GET /": () =>
      view(
        shop,
        "Work",
        `<img src="/assets/photo.svg" width="620" alt="Studio wall"><h1>Etchings of the Hudson marshes</h1>`,
      ),
    "GET /cv": () => view(shop, "CV", "<h1>CV</h1><p>Born 1984. Lives in Kingston, New York.</p>"),
    "GET /editions": () =>
      view(
        shop,
        "Editions",
        `<div class="grid">${each(shop.products, (p) => `<a class="grid-item-link" href="/editions/p/${p.id}">${picture(p, 320)}<div class="grid-title">${p.name}</div><div class="product-price">$${p.price}.00</div>${p.soldOut ? '<div class="product-mark">Sold Out</div>' : ""}</a>`)}</div>`,
      ),
    "GET /editions/p/:id": ({ product: p }) =>
      view(
        shop,
        p.name,
        `<article class="grid">${picture(p, 520)}<section><h1>${p.name}</h1><p class="product-price">$${p.price}.00</p><p>Edition of 25, signed.</p>${p.soldOut ? "<b>Sold Out</b>" : `<div class="sqs-add-to-cart-button" role="button" tabindex="0" data-item-id="${p.id}"><div>Purchase</div></div>`}</section></article><script>document.querySelector('[data-item-id]')?.addEventListener('click',async({currentTarget:b})=>{b.firstChild.textContent='Adding...';const c=await(await fetch('/api/commerce/shopping-cart/entries?crumb=BdK3',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({itemId:b.dataset.itemId,quantity:1})})).json();b.firstChild.textContent='Added!';const pill=document.querySelector('.sqs-pill-shopping-cart');pill.textContent=c.count+' item $'+c.total+'.00';pill.hidden=false})</script>`,
      ),
    "POST /api/commerce/shopping-cart/entries": ({ data }) => {
      shop.add(data.itemId, {}, data.quantity);
      return shop.cart;
    },
    "GET /cart": () =>
      view(
        shop,
        "Cart",
        `<h2>Shopping Cart</h2>${shop.count ? `${each(shop.lines, (l) => `<div class="cart-row">${l.name} <input aria-label="Quantity" value="${l.quantity}" size="2" readonly> $${l.price}.00</div>`)}<p>Subtotal $${shop.total}.00</p><button class="cart-checkout-button" onclick="location='/checkout?cartToken=Zr81'">Checkout</button>` : "<p>You have nothing in your shopping cart.</p>"}`,
      ),
    "GET /checkout": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Secure Checkout",
              css: "",
              body: `<main><h1>Ines Marlowe</h1><form method="post"><h2>1. Your Email</h2>${inputs("placeholder", { email: "Email" })}<small>You'll receive receipts and notifications at this email</small><p><button>Continue</button></p></form><h2>2. Delivery</h2><h2>3. Payment</h2><h2>4. Review &amp; Purchase</h2><aside>Total $${shop.total}.00</aside></main>`,
            }),
          )
        : redirect("/cart"),
    "POST /checkout": () => shop.sent("checkout-email", redirect("/checkout")),
  }),
};
