import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 21: ["누비 꽃버선", 18000], 22: ["무명 겹버선", 14000] },
    { options: { size: ["230", "240", "250"] } },
  ),
  solution: [
    "text=오늘 하루 열지 않기",
    "h3",
    pick("#option1", "240"),
    "#basket",
    ".swal2-confirm",
    "text=전체상품주문",
    "text=비회원 구매",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "종로버선",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: {
      list: "/category/24",
      product: "/product/:id/display/1",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: "#popup{position:absolute;top:110px;left:30px;width:320px;padding:60px 20px 12px;background:#fdf3e3;border:1px solid}.act{display:inline-block;padding:14px 24px;border:1px solid;text-decoration:none}",
    home: (site) =>
      `<h1>BEST ITEM</h1>${site.grid()}<div id="popup"><h2>명절 배송 안내</h2><p>연휴 기간의 주문은 순차 발송됩니다.</p><a href="#none">오늘 하루 열지 않기</a> <a href="#none">닫기</a></div>`,
    buy: (product) =>
      `<table><tr><th>사이즈</th><td><select id="option1" data-product="${product.id}"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${optionTags(product.options.size)}</select></td></tr></table><div id="chosen"></div><p><a class="act" href="#none" id="direct">바로 구매하기</a> <a class="act" href="#none" id="basket">장바구니</a></p>`,
    added: (site) => site.shop.cart,
    cart: (site) =>
      `${site.lines()}<a class="act" href="/member/login.html?noMember=1">전체상품주문</a> <a class="act" href="/">쇼핑계속하기</a>`,
    routes: (site) => ({
      "GET /member/login.html": () =>
        site.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"> <input type="password" name="passwd" placeholder="비밀번호"> <button>로그인</button></form><p>비회원으로도 구매하실 수 있습니다.</p><a class="act" href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => site.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
