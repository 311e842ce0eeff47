// Micromodal's cart notification.
import { catalog, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".to-checkout",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "victorian-boot-scraper": ["Victorian boot scraper", 48], "door-stop": ["Door stop", 22] }),
  routes: storefront({
    name: "Ironbridge Castings",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/c1f9",
    },
    structured: true,
    card: (p, s) =>
      `<div class="card-wrapper"><a href="${s.link(p)}">${picture(p)}</a><h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cart: (s) =>
      `<form action="${s.paths.checkout}">${s.lines()}<button name="checkout" class="cart__checkout-button">${s.words.checkout}</button></form>`,
    head: script("micromodal/dist/micromodal.min.js"),
    css: "#note{display:none}#note.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}#note>div{background:#fff;padding:32px}",
    added: (s) =>
      new Response(`${s.lines()}<a class="to-checkout" href="${s.paths.checkout}">${s.words.checkout}</a>`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    end: () =>
      `<div id="note" aria-hidden="true"><div role="dialog" aria-modal="true"><button data-micromodal-close aria-label="Close">×</button><div id="items"></div></div></div><script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');items.innerHTML=html;MicroModal.show('note')})</script>`,
  }),
};
