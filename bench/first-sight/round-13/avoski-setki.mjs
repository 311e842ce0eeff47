// The button turns into a link to the basket.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    ".in-cart",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog({ 1644: ["Авоська хлопковая", 690], 1645: ["Сумка плетёная", 1290] }),
  routes: storefront({
    name: "Авоська дарит",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/:id/",
      add: "/ajax/basket.php",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    added: (s) =>
      new Response(`<a class="in-cart" href="/personal/cart/">В корзине</a>`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');e.target.innerHTML=html})</script>`,
  }),
};
