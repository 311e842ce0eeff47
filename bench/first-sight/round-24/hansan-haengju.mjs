import { APP, catalog, inputs, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 21: ["소창 행주", 8900], 22: ["삼베 수세미", 5900], 23: ["광목 주머니", 7500] },
    { options: { size: ["소형", "대형"] } },
  ),
  solution: [
    "article a",
    pick("#option1", "대형"),
    "#basket",
    "text=장바구니 이동",
    "text=전체상품주문",
    "text=비회원 구매",
    see("#f-street"),
  ],
  routes: storefront({
    name: "살림공방",
    locale: "ko-KR",
    currency: "KRW",
    paths: { cart: "/order/basket.html", checkout: "/order/orderform.html" },
    head: APP,
    css: ".btn{display:inline-block;border:1px solid;padding:12px 20px}#layer{position:fixed;top:35%;left:38%;background:#fff;border:1px solid;padding:32px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<table><tr><th>크기</th><td><select id="option1" name="size"><option value="">- [필수] 옵션을 선택해 주세요 -</option><option disabled>----------</option>${optionTags(p.options.size)}</select></td></tr></table><p id="picked" hidden><span></span> <input name="quantity" value="1" size="2"></p><a href="#none" class="btn" id="direct">바로 구매하기</a> <a href="#none" class="btn" id="basket">장바구니</a>`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="layer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a class="btn" href="/order/basket.html">장바구니 이동</a> <a class="btn" href="#none" onclick="this.parentNode.hidden=true">쇼핑 계속하기</a></div>`,
    cart: (s) => `${s.lines()}<a class="btn" href="/member/login.html">전체상품주문</a>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post">${inputs("placeholder", { member_id: "아이디" })}<p><input type="password" placeholder="비밀번호"></p><button>로그인</button></form><p>비회원도 구매하실 수 있습니다.</p><a class="btn" href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
