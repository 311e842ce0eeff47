// A one-page site with drop-in buy buttons; cart and checkout share a Tingle modal.
import { catalog, each, inputs, page, picture, script, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".snipcart-add-item", ".cart-next", see("#billing")],
  products: catalog({
    peppered: ["Cracked Pepper Jerky, 3 oz", 9.5],
    maple: ["Maple Habanero Jerky, 3 oz", 9.5],
    bison: ["Bison Strips, 2 oz", 12],
  }),
  routes: (shop) => {
    const summary = () =>
      `<h2>Cart summary</h2>${shop.count ? `${each(shop.lines, (l) => `<p>${l.name} <span>Quantity ${l.quantity}</span></p>`)}<p>Total $${shop.total.toFixed(2)}</p><button class="cart-next">Checkout →</button>` : "<p>Your cart is empty.</p>"}`;
    return {
      "GET /": () =>
        page({
          title: "Otter Creek Jerky Co.",
          css: "section{padding:24px 40px}#story{height:520px;background:#ead9c3}",
          head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
          body: `<header><b>Otter Creek</b><a href="#story">Story</a><a href="#flavors">Flavors</a><button class="snipcart-checkout">My cart</button></header><section id="story"><h1>Smoked slow in Vermont</h1></section><section id="flavors" class="grid">${each(shop.products, (p) => `<div>${picture(p)}<h3>${p.name}</h3><button class="snipcart-add-item" data-item-id="${p.id}" data-item-price="${p.price}" data-item-name="${p.name}">Add to cart ($${p.price.toFixed(2)})</button></div>`)}</section><script>const box=new tingle.modal({closeLabel:'Continue shopping'});const show=async(hash,...ask)=>{box.setContent(await(await fetch(...ask)).text());location.hash=hash;if(!box.isOpen())box.open()};document.onclick=({target:t})=>{if(t.matches('.snipcart-add-item'))show('/cart','/widget/items',{method:'POST',body:JSON.stringify({id:t.dataset.itemId})});if(t.matches('.snipcart-checkout'))show('/cart','/widget/cart');if(t.matches('.cart-next'))show('/checkout','/widget/billing')}</script>`,
        }),
      "GET /widget/cart": summary,
      "POST /widget/items": ({ data }) => (shop.add(data.id) ? summary() : status(404, "Unknown item")),
      "GET /widget/billing": () =>
        shop.checkout(
          `<form id="billing" onsubmit="return false"><h2>1 Billing</h2>${inputs("labelled", { name: "Full name", email: "Email", address1: "Street address", city: "City" })}<button>Continue to shipping</button></form>`,
        ),
    };
  },
};
