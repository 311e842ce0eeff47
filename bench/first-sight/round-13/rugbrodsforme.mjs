// Notyf's toast is the only sign of the add.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/cart']",
    "main [name=checkout]",
    see("input[name*=postcode]"),
  ],
  products: catalog({ rugbrdsform: ["Rugbrødsform", 189], hvekurv: ["Hævekurv", 129] }),
  routes: storefront({
    name: "Bagegrej Fyn",
    locale: "da-DK",
    currency: "DKK",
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
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    added: (s) =>
      new Response(`Varen er lagt i kurven`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');new Notyf().success(html)})</script>`,
  }),
};
