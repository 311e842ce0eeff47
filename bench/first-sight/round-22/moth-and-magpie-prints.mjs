// A Squarespace-like portfolio: a div for the add button, a floating cart pill and a Micromodal promotion.
import { catalog, each, inputs, optionTags, page, pick, picture, redirect, script, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".popup-close",
    "nav >> text=Editions",
    ".grid-item-link",
    pick("select", "A3"),
    ".sqs-add-to-cart-button",
    ".cart-pill",
    ".cart-checkout-button",
    see("[name=email]"),
  ],
  products: catalog(
    { "tiger-moth-x7k2": ["Garden Tiger, screenprint", 45], "seven-magpies-p9d1": ["Seven Magpies, etching", 80] },
    { options: { Size: ["A4", "A3"] } },
  ),
  routes: (shop) => {
    const site = (title, section) =>
      page({
        title: `${title} — Moth & Magpie`,
        head: script("micromodal/dist/micromodal.min.js"),
        css: "body{font-family:serif}.sqs-add-to-cart-button{display:inline-block;margin-top:20px;padding:18px 34px;background:#222;color:#fff;cursor:pointer}.cart-pill{position:fixed;right:24px;bottom:24px;background:#222;color:#fff;border-radius:30px;padding:14px 24px}#promo{display:none}#promo.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}#promo>div{background:#fff;padding:50px}",
        body: `<header><a href="/">MOTH &amp; MAGPIE</a><nav><a href="/editions">Editions</a></nav></header><main id="page">${section}</main><a class="cart-pill" href="/cart" ${shop.count ? "" : "hidden"}>${shop.count} item £${shop.total}.00</a><div id="promo" aria-hidden="true"><div role="dialog" aria-modal="true" aria-label="Studio letters"><a href="#" class="popup-close" aria-label="Close" data-micromodal-close>×</a><h2>Studio letters</h2><form method="post" action="/api/form/subscribe"><input type="email" name="subscriber" placeholder="Email Address"><button>Sign Up</button></form></div></div><script>if(!localStorage.promo)setTimeout(()=>{localStorage.promo=1;MicroModal.show("promo")},900)</script>`,
      });
    return {
      "GET /": () => site("Home", `<h1>Printmaking from a shed in Rye</h1>${picture({ name: "The studio" }, 520)}`),
      "GET /editions": () =>
        site(
          "Editions",
          `<div class="grid">${each(shop.products, (p) => `<div class="grid-item"><a class="grid-item-link" aria-label="${p.name}" href="/editions/p/${p.id}">${picture(p, 320)}</a><div>${p.name}</div><div class="product-price">from £${p.price}.00</div></div>`)}</div>`,
        ),
      "GET /editions/p/:id": ({ product: p }) =>
        site(
          p.name,
          `<article class="ProductItem grid">${picture(p, 460)}<section><h1>${p.name}</h1><div class="product-price">£${p.price}.00</div><div class="variant-option"><div>Size:</div><select aria-label="Select Size"><option value="">Select Size</option>${optionTags(p.options.Size)}</select></div><div class="sqs-add-to-cart-button" role="button" tabindex="0"><div>Purchase</div></div><p id="note"></p></section></article><script>document.querySelector(".sqs-add-to-cart-button").onclick=async function(){const Size=document.querySelector("select").value;if(!Size){note.textContent="Please select the Size option.";return}const r=await fetch("/api/commerce/shopping-cart/entries?crumb=Bq1",{method:"POST",body:JSON.stringify({itemId:"${p.id}",Size})}),c=await r.json();this.firstChild.textContent="Added!";Object.assign(document.querySelector(".cart-pill"),{hidden:false,textContent:c.count+" item £"+c.total+".00"})}</script>`,
        ),
      "POST /api/commerce/shopping-cart/entries": ({ data }) =>
        shop.add(data.itemId, data) ? shop.cart : status(400, {}),
      "POST /api/form/subscribe": () => shop.sent("newsletter", redirect("/")),
      "GET /cart": () =>
        site(
          "Cart",
          `<h2>Shopping Cart</h2>${shop.count ? `${each(shop.lines, (l) => `<div class="cart-row">${l.name}, Size: ${l.variant}, ${l.quantity} × £${l.price}.00</div>`)}<button class="cart-checkout-button" onclick="location='/checkout?cartToken=u8Jx'">Checkout</button>` : "You have nothing in your shopping cart."}`,
        ),
      "GET /checkout": () =>
        shop.count
          ? shop.checkout(
              page({
                title: "Secure Checkout",
                css: "",
                body: `<main><form method="post"><h2>1. Your Email</h2>${inputs("placeholder", { email: "Email" })}<h2>2. Delivery</h2>${inputs("placeholder", { fname: "First Name", line1: "Address 1", postal: "Postcode" })}<button>Purchase</button></form></main>`,
              }),
            )
          : redirect("/cart"),
      "POST /checkout": () => shop.order(site("Thank you", "Order confirmed")),
    };
  },
};
