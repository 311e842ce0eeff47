// A Cafe24-like mall: script links for buttons, a confirm layer, and a non-member purchase.
import { catalog, inputs, optionTags, pick, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prdList a",
    (tab) => tab.waitForLoadState(),
    pick("#product_option_id1", "쪽빛"),
    "#actionCart",
    "#confirmLayer a[href*=basket]",
    "text=전체상품주문",
    "text=비회원 구매",
    see("[name=rname]"),
  ],
  products: catalog(
    { 31: ["양단 보자기", 18000], 32: ["모시 조각보", 42000] },
    { options: { option1: ["연분홍", "쪽빛"] } },
  ),
  routes: storefront({
    name: "보자기마을",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/category/bojagi/24/",
      product: "/product/bojagi/:id/category/24/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: ".btnNormal,.btnSubmit{display:inline-block;padding:12px 28px;border:1px solid #333}#confirmLayer{position:fixed;top:30%;left:38%;padding:32px;background:#fff;border:1px solid #333}",
    card: (p, s) =>
      `<div class="prdList xans-record-"><a href="${s.link(p)}">${picture(p)}<strong class="name">${p.name}</strong></a><p>판매가 : ${p.price.toLocaleString("ko")}원</p></div>`,
    buy: (p, s) =>
      `<table class="xans-product-option"><tr><th>색상</th><td><select id="product_option_id1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(p.options.option1)}</select></td></tr></table><div class="xans-product-action"><a href="#none" class="btnSubmit" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" id="actionCart" class="btnNormal" onclick="product_submit(2)">장바구니</a></div><div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a class="btnSubmit" href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="this.parentNode.hidden=true">쇼핑 계속하기</a></div><script>async function product_submit(type){const option1=document.getElementById('product_option_id1').value;if(option1==='*')return alert('필수 옵션을 선택해주세요.');await fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({id:'${p.id}',option1})});if(type===1)location.href='/member/login.html?noMember=1';else document.getElementById('confirmLayer').hidden=false}</script>`,
    added: () => ({ result: 0 }),
    cart: (s) =>
      `<div class="xans-order-basketpackage">${s.lines()}<a href="#none" class="btnSubmit" onclick="location.href='/member/login.html?noMember=1';return false">전체상품주문</a></div>`,
    checkout: (s) =>
      `<h1>주문/결제</h1><form id="frm_order_act" method="post"><table>${inputs("table", { rname: "받는사람", rzipcode1: "우편번호", raddr1: "기본주소", rphone2: "휴대전화" })}</table>${s.lines()}<button>결제하기</button></form>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h2>로그인</h2><form method="post"><input name="member_id" placeholder="아이디"><input type="password" name="member_passwd" placeholder="비밀번호"><button>로그인</button></form><p>비회원으로도 주문하실 수 있습니다.</p><a class="btnNormal" href="/order/orderform.html?basket_type=all_buy">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
