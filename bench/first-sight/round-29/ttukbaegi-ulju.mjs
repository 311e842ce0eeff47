import { APP, catalog, each, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 104: ["내열 뚝배기", 24000], 108: ["옹기 쌀독", 68000], 111: ["옹기 양념단지", 15000] },
    { options: { option1: ["2호", "3호", "4호"] }, soldOut: ["2호"] },
  ),
  solution: [
    "article a",
    pick("[name=option1]", "3호"),
    "#actionCart",
    "text=장바구니 이동",
    "text=전체상품주문",
    "text=비회원 구매",
    see("#f-street"),
  ],
  routes: storefront({
    name: "외고산 옹기상회",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: { cart: "/order/basket.html", checkout: "/order/orderform.html" },
    css: ".action a{display:inline-block;border:1px solid;padding:14px 20px}#confirmLayer{position:fixed;left:38%;top:35%;background:#fff;border:1px solid;padding:30px}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<table><tr><th>크기</th><td><select name="option1"><option value="*">- [필수] 옵션을 선택해 주세요 -</option><option value="**" disabled>-------------------</option>${each(product.options.option1, (value) => `<option value="${value}">${value}${product.soldOut.includes(value) ? " [품절]" : ""}</option>`)}</select></td></tr></table><p id="totalProducts"></p><div class="action"><a href="#none" id="actionBuy">바로구매</a> <a href="#none" id="actionCart">장바구니</a></div>`,
      ),
    added: (site) => site.shop.cart,
    end: () =>
      `<div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="this.parentNode.hidden=true">쇼핑계속하기</a></div>`,
    cart: (site) =>
      `${site.lines()}<div class="action"><a href="/member/login.html?noMember=1">전체상품주문</a> <a href="/">쇼핑계속하기</a></div>`,
    routes: (site) => ({
      "GET /member/login.html": () =>
        site.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"> <input type="password" name="member_passwd" placeholder="비밀번호"> <button>로그인</button></form><p>비회원으로도 상품을 구매하실 수 있습니다.</p><a href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => site.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
