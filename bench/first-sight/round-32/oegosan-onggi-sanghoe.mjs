import { catalog, optionTags, pick, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 21: ["옹기 뚝배기", 18000], 22: ["뚜껑 뚝배기", 24000], 23: ["계란찜 뚝배기", 14000] },
    { options: { option1: ["소", "중", "대"] } },
  ),
  solution: [
    "article a",
    pick("#option1", "중"),
    "#actionCart",
    "text=장바구니 이동",
    "text=전체상품주문",
    "text=비회원 구매",
  ],
  routes: storefront({
    name: "외고산 옹기상회",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/category/24/",
      product: "/product/:id/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: "#confirmLayer{position:fixed;top:30%;left:30%;background:#fff;border:1px solid;padding:30px}.btn{display:inline-block;border:1px solid;padding:12px 20px}",
    buy: (p, s) =>
      `${s.addForm(p, `<table><tr><th>크기</th><td><select id="option1" onchange="if(this.value){buy.elements.option1[1].value=this.value;totalProducts.textContent='${p.name} - '+this.value+' 1개';this.value=''}"><option value="">- [필수] 옵션을 선택해 주세요 -</option>${optionTags(p.options.option1)}</select><input type="hidden" name="option1"></td></tr></table><p id="totalProducts"></p><a href="#none" class="btn" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" class="btn" id="actionCart" onclick="product_submit(2)">장바구니</a>`)}<div id="confirmLayer" hidden><p>장바구니에 상품이 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="confirmLayer.hidden=true">쇼핑 계속하기</a></div><script>function product_submit(mode){var d=new FormData(buy);if(!d.get("option1"))return alert("필수 옵션을 선택해 주세요.");fetch(buy.action,{method:"POST",body:d}).then(function(){if(mode==1)location="/member/login.html";else confirmLayer.hidden=false})}</script>`,
    added: () => ({ result: 0 }),
    cart: (s) =>
      `${s.lines()}<a class="btn" href="#none" onclick="location='/member/login.html?noMember=1';return false">전체상품주문</a>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"><input type="password" name="member_passwd" placeholder="비밀번호"><button>로그인</button></form><p><a class="btn" href="/order/orderform.html">비회원 구매</a></p>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
