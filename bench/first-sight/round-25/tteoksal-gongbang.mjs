import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 101: ["국화문 떡살", 28000], 102: ["수복문 다식판", 45000], 103: ["빗살 떡도장", 12000] },
    { options: { wood: ["박달나무", "대추나무"] } },
  ),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    pick("#wood", "박달나무"),
    "#actionCart",
    "#layer a.go",
    "text=전체상품주문",
    "text=비회원 구매",
    see("#f-street"),
  ],
  routes: storefront({
    name: "떡살공방",
    locale: "ko",
    currency: "KRW",
    head: APP,
    paths: { product: "/product/:id/", cart: "/order/basket.html", checkout: "/order/orderform.html" },
    css: ".action a{display:inline-block;padding:14px;border:1px solid}#layer{position:fixed;top:35%;left:35%;background:#fff;border:1px solid;padding:30px}",
    buy: (p) =>
      `<table><tr><th>재질</th><td><select id="wood" data-product="${p.id}"><option value="">- [필수] 옵션을 선택해 주세요 -</option><option disabled>-------------------</option>${optionTags(p.options.wood)}</select></td></tr></table><div id="chosen"></div><p class="action"><a href="#none" id="actionBuy">바로 구매하기</a> <a href="#none" id="actionCart">장바구니</a></p><div id="layer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a class="go" href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="this.parentNode.hidden=true">쇼핑 계속하기</a></div>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<p class="action"><a href="#none" onclick="location.href='/member/login.html?noMember=1'">전체상품주문</a> <a href="/">쇼핑계속하기</a></p>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"><input type="password" placeholder="비밀번호"><button>로그인</button></form><p>비회원님도 상품구매가 가능합니다.</p><a href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
