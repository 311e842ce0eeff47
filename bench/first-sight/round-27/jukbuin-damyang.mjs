import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 101: ["전통 죽부인", 38000], 102: ["대나무 베개", 19000], 103: ["대나무 방석", 24000] },
    { options: { size: ["소형", "대형"] } },
  ),
  solution: [
    "article a",
    pick("#option1", "대형"),
    "#actionCart",
    "#confirmLayer a",
    "text=전체상품주문",
    "text=비회원 구매",
    see("#f-email"),
  ],
  routes: storefront({
    name: "담양 죽부인",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: { product: "/product/:id", cart: "/order/basket.html", checkout: "/order/orderform.html" },
    css: ".action a{display:inline-block;padding:12px 20px;border:1px solid;margin:4px}#confirmLayer{position:fixed;top:35%;left:30%;padding:32px;background:#fff;border:1px solid}",
    buy: (product) =>
      `<table><tr><th>크기</th><td><select id="option1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(product.options.size)}</select></td></tr></table><div id="totalProducts"></div><div class="action" data-id="${product.id}"><a href="#none" id="actionBuy">바로 구매하기</a><a href="#none" id="actionCart">장바구니</a></div><div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <button onclick="this.parentNode.hidden=true">쇼핑 계속하기</button></div>`,
    added: (site) => site.shop.cart,
    cart: (site) => `${site.lines()}<a href="/member/login.html">전체상품주문</a>`,
    routes: (site) => ({
      "GET /member/login.html": () =>
        site.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"> <input type="password" name="passwd" placeholder="비밀번호"> <button>로그인</button></form><p>비회원도 상품 구매가 가능합니다.</p><a href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => site.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
