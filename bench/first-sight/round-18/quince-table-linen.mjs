// A site-builder shop: a div for a button, a floating cart pill, and a Micromodal sign-up.
import {
  catalog,
  each,
  optionTags,
  page,
  pick,
  picture,
  productLd,
  redirect,
  script,
  see,
  status,
} from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[aria-label='Close popup']",
    "text=Explore the collection",
    ".grid-item-link",
    pick("select", "Ochre"),
    ".sqs-add-to-cart-button",
    ".sqs-pill",
    ".cart-checkout-button",
    see("[name=email]"),
  ],
  products: catalog(
    { "runner-x7k2p": ["Washed Linen Runner", 58], "napkins-9fh3d": ["Napkins, Set of Four", 44] },
    { options: { Color: ["Oat", "Ochre"] } },
  ),
  routes: (shop) => {
    const canvas = (title, section) =>
      page({
        title: `${title} — Quince`,
        head: script("micromodal/dist/micromodal.min.js"),
        css: "body{font-family:serif}.sqs-add-to-cart-button{background:#222;color:#fff;padding:18px;width:200px;margin-top:16px;cursor:pointer}.sqs-pill{position:fixed;right:24px;bottom:24px;background:#000;color:#fff;padding:16px;border-radius:30px}#promo{display:none}#promo.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0007}#promo>div{background:#fff;padding:48px}",
        body: `<header><a href="/">Quince</a><a href="/the-table">The Table</a></header><main id="page">${section}</main><a class="sqs-pill" href="/cart" ${shop.count ? "" : "hidden"}>${shop.count} item · $${shop.total}.00</a>`,
      });
    return {
      "GET /": () =>
        canvas(
          "Home",
          `<h1>Linen for long lunches</h1><a href="/the-table">Explore the collection</a><div id="promo" aria-hidden="true"><div role="dialog" aria-modal="true"><button aria-label="Close popup" data-micromodal-close>×</button><h2>Letters from the studio</h2><form method="post" action="/api/form/newsletter"><input type="email" name="email" placeholder="Email Address"><button>Sign Up</button></form></div></div><script>MicroModal.show('promo')</script>`,
        ),
      "POST /api/form/newsletter": () => shop.sent("newsletter", redirect("/the-table")),
      "GET /the-table": () =>
        canvas(
          "The Table",
          `<div class="grid">${each(shop.products, (p) => `<div class="grid-item" style="position:relative"><a class="grid-item-link" style="position:absolute;inset:0" aria-label="${p.name}" href="/the-table/p/${p.id}"></a>${picture(p, 320)}<div>${p.name}</div><div class="product-price">$${p.price}.00</div></div>`)}</div>`,
        ),
      "GET /the-table/p/:id": ({ product: p }) =>
        canvas(
          p.name,
          `${productLd(p, "USD")}${picture(p, 360)}<h1>${p.name}</h1><div class="product-price">$${p.price}.00</div><div>Color:</div><select aria-label="Select Color"><option value="">Select Color</option>${optionTags(p.options.Color)}</select><div class="sqs-add-to-cart-button" role="button" tabindex="0">Add To Cart</div><script>document.querySelector('[role=button]').onclick=async e=>{const Color=document.querySelector('select').value;if(!Color)return alert('Please select a Color.');const r=await fetch('/api/commerce/shopping-cart/entries?crumb=BQx1',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({itemId:'${p.id}',Color})}),c=await r.json();e.target.textContent='Added!';Object.assign(document.querySelector('.sqs-pill'),{hidden:false,textContent:c.count+' item · $'+c.total+'.00'})}</script>`,
        ),
      "POST /api/commerce/shopping-cart/entries": ({ data }) =>
        status(shop.add(data.itemId, data) ? 200 : 400, shop.cart),
      "GET /cart": () =>
        canvas(
          "Cart",
          `<h2>Shopping Cart</h2>${each(shop.lines, (l) => `<div class="cart-row">${l.name} <input aria-label="Quantity" value="${l.quantity}" size="2" readonly> $${l.price}.00</div>`)}${shop.count ? `<button class="cart-checkout-button" onclick="location='/checkout?cartToken=r8Zk'">Checkout</button>` : "You have nothing in your shopping cart."}`,
        ),
      "GET /checkout": () =>
        shop.count
          ? shop.checkout(
              page({
                title: "Quince: Secure Checkout",
                css: "",
                body: `<main><h2>1. Your Email</h2><form onsubmit="return false"><input type="email" name="email" placeholder="Email"><p>You'll receive receipts and notifications at this email address.</p><button>Continue</button></form><h2>2. Delivery</h2><h2>3. Payment &amp; Discounts</h2><h2>4. Review &amp; Purchase</h2></main>`,
              }),
            )
          : redirect("/cart"),
    };
  },
};
