// Cafe24-like: a chosen option becomes a row, links act as buttons, and guests order from the log-in page.
import { catalog, inputs, optionTags, pick, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prdList a",
    pick("#product_option_id1", "오른손"),
    "#actionCart",
    "text=장바구니 이동",
    "text=전체상품주문",
    "text=비회원 구매",
    see("[name=rname]"),
  ],
  products: catalog(
    { 21: ["영주 손호미", 12000], 22: ["단조 조선낫", 18000] },
    { options: { option1: ["오른손", "왼손"] } },
  ),
  routes: storefront({
    name: "소백 대장간",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/category/농기구/24/",
      product: "/product/tool/:id/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: ".btnSubmit,.btnNormal{display:inline-block;border:1px solid;padding:12px 22px}.btnSubmit{background:#333;color:#fff}#confirmLayer{position:fixed;top:35%;left:40%;background:#fff;border:1px solid;padding:28px}",
    card: (p, s) =>
      `<div class="prdList xans-record-"><a href="${s.link(p)}">${picture(p)}<strong class="name">${p.name}</strong></a><p>판매가 : ${p.price.toLocaleString("ko")}원</p></div>`,
    buy: (p, s) =>
      `<table><tr><th>손 방향</th><td><select id="product_option_id1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(p.options.option1)}</select></td></tr></table><div id="totalProducts"></div><a href="#none" class="btnSubmit" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" id="actionCart" class="btnNormal" onclick="product_submit(2)">장바구니</a><div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="confirmLayer.hidden=true">쇼핑 계속하기</a></div><script>let chosen;product_option_id1.onchange=function(){if(this.value=='*')return;chosen=this.value;totalProducts.textContent='${p.name} - '+chosen+' 1개';this.value='*'};async function product_submit(mode){if(!chosen)return alert('필수 옵션을 선택해주세요.');await fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({id:'${p.id}',option1:chosen})});if(mode==1)location='/member/login.html?noMember=1';else confirmLayer.hidden=false}</script>`,
    added: () => ({ result: 0 }),
    cart: (s) =>
      `${s.lines()}<a href="#none" class="btnSubmit" onclick="location='/member/login.html?noMember=1'">전체상품주문</a> <a class="btnNormal" href="/">쇼핑계속하기</a>`,
    checkout: () =>
      `<h1>주문/결제</h1><form id="frm_order_act" method="post"><table>${inputs("table", { rname: "받는사람", raddr1: "주소", rphone2: "휴대전화", oemail: "이메일" })}</table><button>결제하기</button></form>`,
    routes: (s) => ({
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"><input type="password" placeholder="비밀번호"><button>로그인</button></form><p><a class="btnNormal" href="/order/orderform.html?basket_type=all_buy">비회원 구매</a></p>`,
        ),
    }),
  }),
};
