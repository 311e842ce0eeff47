// Bootstrap's off-canvas cart.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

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
  products: catalog({ "nudelbrett-buche": ["Nudelbrett Buche", 59], teigschaber: ["Teigschaber", 9] }),
  routes: storefront({
    name: "Brettwerk Allgäu",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/navigation/main",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-box"><a href="${s.link(p)}" title="${p.name}">${picture(p)}</a><p class="product-name">${p.name}</p><p class="product-price">${s.price(p.price)}*</p></div>`,
    cart: (s) => `${s.lines()}<a class="btn begin-checkout-btn" href="/checkout/register">${s.words.checkout}</a>`,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    added: (s) =>
      new Response(`${s.lines()}<a class="to-checkout" href="${s.paths.checkout}">${s.words.checkout}</a>`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    end: () =>
      `<div class="offcanvas offcanvas-end" id="oc" tabindex="-1"><button class="btn-close" data-bs-dismiss="offcanvas" aria-label="Schließen"></button><div class="offcanvas-body"></div></div><script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');oc.lastChild.innerHTML=html;bootstrap.Offcanvas.getOrCreateInstance(oc).show()})</script>`,
  }),
};
