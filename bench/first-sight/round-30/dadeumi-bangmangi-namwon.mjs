import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 101: ["박달나무 다듬이 방망이", 38000], 102: ["옻칠 홍두깨", 46000], 103: ["원목 떡메", 52000] },
    { options: { finish: ["천연오일", "옻칠"] } },
  ),
  solution: [
    "article a",
    pick("#option1", "옻칠"),
    "#actionCart",
    "#confirmLayer a",
    "text=전체상품주문",
    "text=비회원 구매",
    see("#f-email"),
  ],
  routes: storefront({
    name: "남원목공소",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: {
      product: "/product/:id/",
      add: "/exec/front/order/basket/",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: ".act{display:inline-block;padding:14px;border:1px solid}#confirmLayer{position:fixed;top:35%;left:30%;background:#fff;border:1px solid;padding:30px}",
    buy: (p) =>
      `<table><tr><th>마감</th><td><select id="option1" data-product="${p.id}"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(p.options.finish)}</select></td></tr></table><div id="totalProducts"></div><a href="#none" class="act" id="actionBuy">바로 구매하기</a> <a href="#none" class="act" id="actionCart">장바구니</a><div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <button onclick="this.parentNode.hidden=true">쇼핑 계속하기</button></div>`,
    added: () => ({ result: 0 }),
    cart: (s) =>
      `${s.lines()}<a class="act" href="/member/login.html?noMember=1">전체상품주문</a> <a href="/">쇼핑계속하기</a>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"><input type="password" name="passwd" placeholder="비밀번호"><button>로그인</button></form><p>비회원도 구매하실 수 있습니다.</p><a class="act" href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
