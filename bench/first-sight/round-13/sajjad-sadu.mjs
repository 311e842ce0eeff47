// Toastify, right to left.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    see(".toastify"),
    "header a[href='/cart']",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog({ 1507: ["وسادة سدو", 140], 1508: ["بساط صوف", 620] }),
  routes: storefront({
    name: "بيت السدو",
    locale: "ar-SA",
    currency: "SAR",
    paths: { list: "/products", product: "/p/:id", add: "/cart/item/add", cart: "/cart", checkout: "/checkout" },
    head: stylesheet("toastify-js/src/toastify.css") + script("toastify-js/src/toastify.js"),
    added: (s) =>
      new Response(`تمت إضافة المنتج`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');Toastify({text:html,gravity:'bottom'}).showToast()})</script>`,
  }),
};
