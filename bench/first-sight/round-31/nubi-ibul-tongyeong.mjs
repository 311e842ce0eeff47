import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 118: ["통영 누비 이불", 189000], 119: ["누비 베개 커버", 32000] },
    { options: { color: ["쪽빛", "미색", "연분홍"] } },
  ),
  solution: [
    "article a",
    pick("#product_option_id1", "미색"),
    "#basket",
    ".swal2-confirm",
    "a:has-text('전체상품주문')",
    "a:has-text('비회원 구매')",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "통영누비집",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/product/list.html",
      product: "/product/nubi/:id/",
      add: "/exec/front/order/basket",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    head: APP,
    css: ".action a{display:inline-block;padding:14px 24px;border:1px solid;text-decoration:none}",
    buy: (product) =>
      `<table><tr><th>색상</th><td><select id="product_option_id1" data-product="${product.id}"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------</option>${optionTags(product.options.color)}</select></td></tr></table><div id="totalProducts"></div><div class="action"><a href="#none" id="direct">바로 구매하기</a> <a href="#none" id="basket">장바구니</a> <a href="#none">관심상품</a></div>`,
    added: () => ({ result: 0 }),
    cart: (site) =>
      `${site.lines()}<div class="action"><a href="#none" onclick="location.href='/member/login.html?noMember=1'">전체상품주문</a> <a href="/">쇼핑계속하기</a></div>`,
    checkout: (site) =>
      `<h1>주문/결제</h1><form method="post"><table>${site.fields("table")}</table><button>결제하기</button></form>`,
    routes: (site) => ({
      "GET /member/login.html": () =>
        site.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"> <input type="password" name="member_passwd" placeholder="비밀번호"> <button>로그인</button></form><p>비회원도 상품 구매가 가능합니다.</p><a href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => site.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
