// A Cafe24-style mall: a Swiper banner, links that run scripts and a layer after the add.
import { catalog, each, inputs, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prdList .name a",
    pick("#product_option_id1", "아이보리"),
    "#actionCart",
    "text=장바구니 이동",
    "text=전체상품주문",
    see("[name=rname]"),
  ],
  products: catalog(
    { 214: ["골지 크루 양말", 4500], 218: ["울 니트 양말", 7900] },
    { options: { option1: ["아이보리", "차콜"] } },
  ),
  routes: storefront({
    name: "다모아양말",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/category/socks/24/",
      product: "/product/socks/:id/category/24/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    head: stylesheet("swiper/swiper-bundle.min.css") + script("swiper/swiper-bundle.min.js"),
    css: ".swiper-slide{background:#eee4d8;height:220px!important;text-align:center;line-height:220px}#confirmLayer{position:fixed;top:30%;left:40%;background:#fff;border:1px solid;padding:32px}.btnNormal{border:1px solid;padding:12px}",
    home: (s) =>
      `<div class="swiper"><div class="swiper-wrapper">${each(["가을 신상 입고", "3만원 이상 무료배송"], (t) => `<div class="swiper-slide">${t}</div>`)}</div></div><h2>BEST ITEM</h2>${s.grid()}<script>new Swiper('.swiper',{autoplay:{delay:3000}})</script>`,
    card: (p, s) =>
      `<div class="prdList xans-record-"><a href="${s.link(p)}">${picture(p)}</a><strong class="name"><a href="${s.link(p)}">${p.name}</a></strong><p>판매가 : ${p.price.toLocaleString("ko")}원</p></div>`,
    buy: (p) =>
      `<table><tr><th>색상</th><td><select id="product_option_id1" onchange="totalProducts.textContent=this.value==='*'?'':this.value+' 1개'"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(p.options.option1)}</select></td></tr></table><p id="totalProducts"></p><a href="#none" class="btnNormal" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" id="actionCart" class="btnNormal" onclick="product_submit(2)">장바구니 담기</a><div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="confirmLayer.hidden=true">쇼핑 계속하기</a></div><script>async function product_submit(kind){const option1=product_option_id1.value;if(option1==='*')return alert('필수 옵션을 선택해주세요.');await fetch('/exec/front/order/basket/',{method:'POST',body:new URLSearchParams({id:'${p.id}',option1})});if(kind===1)location='/order/orderform.html';else confirmLayer.hidden=false}</script>`,
    added: () => ({ result: 0 }),
    cart: (s) =>
      `${s.lines()}<div class="ec-base-button"><a href="#none" class="btnNormal" onclick="location='/order/orderform.html?basket_type=all_buy'">전체상품주문</a> <a href="/">쇼핑계속하기</a></div>`,
    checkout: () =>
      `<h1>주문/결제</h1><form id="frm_order_act" method="post"><table>${inputs("table", { rname: "받는사람", raddr1: "주소", rphone2: "휴대전화", oemail: "이메일" })}</table><button>결제하기</button></form>`,
  }),
};
