// A Cafe24-like shop: links with script handlers, a confirm box, and ordering as a non-member.
import { catalog, inputs, optionTags, pick, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prdList a",
    pick("#product_option_id1", "매화"),
    "#actionCart",
    "#confirmLayer a",
    "text=전체상품주문",
    "text=비회원 구매",
    see("[name=rname]"),
  ],
  products: catalog(
    { 21: ["담양 합죽선", 48000], 22: ["한지 둥근부채", 15000] },
    { options: { option1: ["매화", "대나무"] } },
  ),
  routes: storefront({
    name: "담양부채",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/category/fans/24/",
      product: "/product/fan/:id/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: ".btnSubmit,.btnNormal{display:inline-block;padding:14px 28px;border:1px solid}#confirmLayer{position:fixed;top:35%;left:38%;padding:30px;background:#fff;border:1px solid}",
    card: (p, s) =>
      `<div class="prdList xans-record-"><a href="${s.link(p)}">${picture(p)}<span>${p.name}</span></a><p>판매가 : ${p.price.toLocaleString("ko")}원</p></div>`,
    buy: (p, s) =>
      `<table><tr><th>문양</th><td><select id="product_option_id1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(p.options.option1)}</select></td></tr></table><a href="#none" class="btnSubmit" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" id="actionCart" class="btnNormal" onclick="product_submit(2)">장바구니 담기</a><div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <button onclick="confirmLayer.hidden=true">쇼핑 계속하기</button></div><script>async function product_submit(type){const option1=product_option_id1.value;if(option1=='*')return alert('필수 옵션을 선택해주세요.');await fetch('${s.paths.add}',{method:'POST',body:new URLSearchParams({id:'${p.id}',option1})});if(type==1)location='/member/login.html?noMember=1';else confirmLayer.hidden=false}</script>`,
    added: () => ({ result: 0 }),
    cart: (s) =>
      `${s.lines()}<a href="#none" class="btnSubmit" onclick="location='/member/login.html?noMember=1';return false">전체상품주문</a> <a class="btnNormal" href="/">쇼핑계속하기</a>`,
    checkout: (s) =>
      `<h1>주문/결제</h1><form method="post" id="frm_order_act"><table>${inputs("table", { rname: "받는사람", raddr1: "주소", rphone2: "휴대전화", oemail: "이메일" })}</table>${s.lines()}<button>결제하기</button></form>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h2>로그인</h2><form method="post"><input name="member_id" placeholder="아이디"><input type="password" placeholder="비밀번호"><button>로그인</button></form><p>비회원으로도 상품구매가 가능합니다.</p><a class="btnNormal" href="/order/orderform.html?basket_type=all_buy">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
