// Links as buttons, and a layer after the add.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#actionCart",
    "#confirmLayer a",
    "text=전체상품주문",
    see("input[name*=postcode]"),
  ],
  products: catalog({ 1370: ["호족반", 180000], 1371: ["찻상", 95000] }),
  routes: storefront({
    name: "나주 소반",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/product/list.html",
      product: "/product/:id",
      add: "/exec/front/order/basket",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    buy: (p, s) =>
      s.addForm(p, `<a href="#none" id="actionCart" onclick="this.closest('form').requestSubmit()">장바구니 담기</a>`),
    added: (s) =>
      new Response(`ok`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    cart: (s) =>
      `${s.lines()}<a href="#none" onclick="location.href='/order/orderform.html';return false">전체상품주문</a>`,
    end: () =>
      `<div id="confirmLayer" hidden style="position:fixed;top:35%;left:40%;background:#fff;border:1px solid;padding:30px"><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <button onclick="confirmLayer.hidden=true">쇼핑 계속하기</button></div><script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');confirmLayer.hidden=false})</script>`,
  }),
};
