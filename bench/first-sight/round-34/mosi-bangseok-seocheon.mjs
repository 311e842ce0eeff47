import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

/** A browser confirm leads to the basket, and a non-member link to the order form. */
export default {
  expected: "works",
  products: catalog(
    { 31: ["모시 여름 방석", 39000], 32: ["모시 찻잔 받침", 12000] },
    { options: { color: ["쪽빛", "소색"] } },
  ),
  solution: [
    "article a",
    pick("[name=color]", "쪽빛"),
    async (tab) => {
      tab.once("dialog", (dialog) => dialog.accept());
    },
    "#actionCart",
    "text=전체상품주문",
    "text=비회원 구매",
    see("#f-email"),
  ],
  routes: storefront({
    name: "서천모시방",
    locale: "ko",
    currency: "KRW",
    paths: { product: "/product/:id", cart: "/order/basket.html", checkout: "/order/orderform.html" },
    head: APP,
    css: ".action a{border:1px solid;padding:12px 20px;margin-right:6px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>색상 <select name="color"><option value="">- [필수] 옵션을 선택해 주세요 -</option>${optionTags(p.options.color)}</select></p><p class="action"><a href="#none" id="actionBuy">BUY IT NOW</a><a href="#none" id="actionCart">CART</a></p>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<p class="action"><a href="/member/login.html?noMemberOrder">전체상품주문</a><a href="/">쇼핑계속하기</a></p>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"><input type="password" name="member_passwd" placeholder="비밀번호"><button>로그인</button></form><p class="action"><a href="/order/orderform.html">비회원 구매</a></p>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
};
