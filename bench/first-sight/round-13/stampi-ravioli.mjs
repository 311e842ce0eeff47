// SweetAlert2 confirms the add.
import { catalog, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".swal2-confirm",
    "[data-role=proceed-to-checkout]",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "stampo-per-ravioli": ["Stampo per ravioli", 18], "rotella-dentata": ["Rotella dentata", 14] }),
  routes: storefront({
    name: "Ottoni Bolognesi",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><p><a class="product-item-link" href="${s.link(p)}">${p.name}</a></p><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" data-role="proceed-to-checkout" onclick="location.href='/checkout'"><span>${s.words.checkout}</span></button>`,
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    added: (s) =>
      new Response(`Prodotto aggiunto`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');Swal.fire({icon:'success',title:html,showCancelButton:true,confirmButtonText:'Vai al carrello',cancelButtonText:'Continua gli acquisti'}).then(a=>{if(a.isConfirmed)location='/checkout/cart'})})</script>`,
  }),
};
