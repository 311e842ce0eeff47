import { catalog, optionTags, pick, redirect, see, storefront } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { 71: ["모시 여름 이불", 89000], 72: ["모시 베개 커버", 27000] },
    { options: { option1: ["아이보리", "쪽빛", "연분홍"] } },
  ),
  routes: storefront({
    name: "한산 침구",
    locale: "ko-KR",
    currency: "KRW",
    paths: {
      list: "/product/list.html",
      product: "/product/mosi/:id/",
      add: "/exec/front/order/basket",
      cart: "/order/basket.html",
      checkout: "/order/orderform.html",
    },
    css: ".btnNormal,.btnSubmit{display:inline-block;padding:12px 18px;border:1px solid;text-decoration:none}.btnSubmit{background:#222;color:#fff}#confirmLayer{position:fixed;top:30%;left:30%;background:#fff;padding:30px;border:1px solid}",
    buy: (p, s) =>
      `${s.addForm(p, `<p>색상 <select name="option1" onchange="picked.hidden=!this.value;picked.firstChild.textContent=this.value+' '"><option value="">- [필수] 옵션을 선택해 주세요 -</option>${optionTags(p.options.option1)}</select></p><p id="picked" hidden><span></span><input name="quantity" value="1" size="2"> ${s.price(p.price)}</p><a href="#none" class="btnSubmit" onclick="product_submit(1)">바로 구매하기</a> <a href="#none" class="btnNormal" id="actionCart" onclick="product_submit(2)">장바구니</a> <a href="#none" class="btnNormal" onclick="alert('로그인 후 이용해 주세요.')">관심상품</a>`)}<div id="confirmLayer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a class="btnSubmit" href="/order/basket.html">장바구니 이동</a> <a href="#none" class="btnNormal" onclick="confirmLayer.hidden=true">쇼핑 계속하기</a></div><script>async function product_submit(kind) { if (!buy.option1.value) return alert("필수 옵션을 선택해주세요."); const r = await fetch(buy.action, { method: "POST", body: new FormData(buy) }); count.textContent = (await r.json()).count; if (kind === 1) location.href = "/member/login.html"; else confirmLayer.hidden = false; }</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<a href="#none" class="btnSubmit" onclick="location.href='/member/login.html?noMember=1'">전체상품주문</a> <a href="/" class="btnNormal">쇼핑계속하기</a>`,
    routes: (s) => ({
      "GET /member/login.html": () =>
        s.view(
          "로그인",
          `<h1>로그인</h1><form method="post"><input name="member_id" placeholder="아이디"><input type="password" name="member_passwd" placeholder="비밀번호"><button>로그인</button></form><p>비회원으로도 구매하실 수 있습니다.</p><a class="btnNormal" href="/order/orderform.html">비회원 구매</a>`,
        ),
      "POST /member/login.html": () => s.shop.sent("sign-in", redirect("/member/login.html")),
    }),
  }),
  solution: [
    "text=모시 여름 이불",
    pick("select", "쪽빛"),
    "#actionCart",
    "text=장바구니 이동",
    "text=전체상품주문",
    "a:text('비회원 구매')",
    see("#f-email"),
  ],
};
